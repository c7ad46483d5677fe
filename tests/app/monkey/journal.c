#include <stdio.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/monkey/monkey.h"

enum { KEPT_NOTES = 60, NOTE_SIZE = 200, HUNG_SECONDS = 120 };

typedef struct {
  char title[NOTE_SIZE];
  char notes[KEPT_NOTES][NOTE_SIZE];
  guint count;
} Journal;

static Journal *journal; /* shared by the two processes */

static void print_journal(int status) {
  gboolean is_hung = WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM;
  fprintf(stderr, "\nThe run with %s %s. Its last actions:\n", journal->title,
          is_hung ? "hung" : "failed");
  for (guint i = journal->count - MIN(journal->count, KEPT_NOTES); i < journal->count; i++)
    fprintf(stderr, "%6u  %s\n", i + 1, journal->notes[i % KEPT_NOTES]);
}

void journal_begin(void) {
  journal = mmap(NULL, sizeof *journal, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  g_assert_true(journal != MAP_FAILED);
  pid_t child = fork();
  g_assert_cmpint(child, >=, 0);
  if (child == 0)
    return;
  int status = 0;
  g_assert_cmpint(waitpid(child, &status, 0), ==, child);
  if (status != 0)
    print_journal(status);
  _exit(status != 0);
}

void journal_set_title(const char *title) {
  g_strlcpy(journal->title, title, NOTE_SIZE);
}

void journal_note(const char *format, ...) {
  char *note = journal->notes[journal->count++ % KEPT_NOTES];
  va_list arguments;
  va_start(arguments, format);
  g_vsnprintf(note, NOTE_SIZE, format, arguments);
  va_end(arguments);
  g_strdelimit(note, "\n", ' ');
  if (g_test_verbose())
    fprintf(stderr, "%9.3f %6u  %s\n", (double)g_get_monotonic_time() / G_USEC_PER_SEC,
            journal->count, note);
  alarm(HUNG_SECONDS);
}
