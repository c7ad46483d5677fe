#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "base/file-load.h"
#include "base/file-save.h"
#include "base/signal-hold.h"
#include "support/fixtures.h"

enum { NOBODY = 65534 };

/* Each test starts in a new folder with "game.sgf", and "link.sgf" that leads to it. */
static void enter_folder(char **folder, gconstpointer unused) {
  *folder = g_dir_make_tmp("sarrus-XXXXXX", NULL);
  g_assert_cmpint(g_chdir(*folder), ==, 0);
  g_assert_true(g_file_set_contents("game.sgf", "old", -1, NULL));
  g_assert_cmpint(symlink("game.sgf", "link.sgf"), ==, 0);
}

/* Fails if a draft was left behind. */
static void leave_folder(char **folder, gconstpointer unused) {
  g_chmod(".", 0700);
  g_unlink("game.sgf");
  g_unlink("link.sgf");
  g_assert_cmpint(g_chdir("/"), ==, 0);
  g_assert_cmpint(g_rmdir(*folder), ==, 0);
  g_free(*folder);
}

static gboolean save(const char *path, const char *etag, GError **error) {
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  g_autoptr(GBytes) bytes = g_bytes_new_static("new contents", 12);
  return file_save(file, bytes, etag, NULL, error);
}

static GBytes *load(const char *path, char **etag, GError **error) {
  g_autoptr(GFile) file = g_vfs_get_file_for_path(g_vfs_get_local(), path);
  return file_load(file, NULL, etag, error);
}

static void assert_holds(const char *expected) {
  g_autoptr(GBytes) bytes = load("game.sgf", NULL, NULL);
  g_assert_cmpmem(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), expected,
                  strlen(expected));
}

static void test_link_and_mode_stay(char **folder, gconstpointer unused) {
  struct stat status;
  g_chmod("game.sgf", 0640);
  g_assert_true(save("link.sgf", NULL, NULL));
  assert_holds("new contents");
  g_assert_cmpint(stat("game.sgf", &status), ==, 0);
  g_assert_cmpuint(status.st_mode & 0777, ==, 0640);
}

/* As the kernel stores “u::rw-, u:nobody:rw-, g::---, m::rw-, o::---”. */
static const char acl[44] = "\2\0\0\0"
                            "\1\0\6\0\377\377\377\377"
                            "\2\0\6\0\376\377\0\0"
                            "\4\0\0\0\377\377\377\377"
                            "\20\0\6\0\377\377\377\377"
                            "\40\0\0\0\377\377\377\377";

static void test_attributes_stay(char **folder, gconstpointer unused) {
  char value[sizeof acl];
  if (setxattr("game.sgf", "user.xdg.tags", "club", 4, 0) ||
      setxattr(".", "system.posix_acl_default", acl, sizeof acl, 0)) {
    g_test_skip("This file system has no ACLs or no extended attributes.");
    return;
  }
  g_assert_true(save("link.sgf", NULL, NULL));
  gssize size = getxattr("game.sgf", "user.xdg.tags", value, sizeof value);
  g_assert_cmpmem(value, size, "club", 4);
  g_assert_cmpint(getxattr("game.sgf", "system.posix_acl_access", value, sizeof value), ==, -1);

  g_assert_no_errno(removexattr(".", "system.posix_acl_default"));
  g_assert_no_errno(setxattr("game.sgf", "system.posix_acl_access", acl, sizeof acl, 0));
  g_assert_true(save("link.sgf", NULL, NULL));
  size = getxattr("game.sgf", "system.posix_acl_access", value, sizeof value);
  g_assert_cmpmem(value, size, acl, sizeof acl);
}

static gboolean save_three(const char *last, GError **error) {
  g_autoptr(GBytes) bytes = g_bytes_new_static("new contents", 12);
  g_autoptr(GFile) old = g_vfs_get_file_for_path(g_vfs_get_local(), "game.sgf");
  g_autoptr(GFile) fresh = g_vfs_get_file_for_path(g_vfs_get_local(), "fresh.sgf");
  g_autoptr(GFile) third = g_vfs_get_file_for_path(g_vfs_get_local(), last);
  return file_save_all((FileContents[]){{old, bytes}, {fresh, bytes}, {third, bytes}}, 3, error);
}

static void test_all_or_none(char **folder, gconstpointer unused) {
  g_autoptr(GError) error = NULL;
  g_assert_false(save_three("missing/last.sgf", &error));
  assert_contains(error->message, "last.sgf");
  assert_holds("old");
  g_assert_false(g_file_test("fresh.sgf", G_FILE_TEST_EXISTS));
  g_assert_true(save_three("last.sgf", NULL));
  assert_holds("new contents");
  g_assert_no_errno(g_unlink("fresh.sgf"));
  g_assert_no_errno(g_unlink("last.sgf"));
}

/* In a sticky folder, another's file can be written, and yet not be renamed. */
static void test_late_failure(char **folder, gconstpointer unused) {
  if (geteuid() != 0 || chown("game.sgf", NOBODY, NOBODY)) {
    g_test_skip("There is no other user to act as.");
    return;
  }
  g_assert_true(g_file_set_contents("last.sgf", "old", -1, NULL));
  g_chmod("last.sgf", 0666);
  g_chmod(".", 01777);
  g_assert_no_errno(seteuid(NOBODY));
  gboolean saved = save_three("last.sgf", NULL);
  g_assert_no_errno(seteuid(0));
  g_assert_false(saved);
  assert_holds("old");
  g_assert_no_errno(g_unlink("last.sgf"));
}

static void save_under_signal(int number) {
  signal(number, SIG_DFL);
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  if (number == SIGXFSZ) {
    /* It comes in the middle of the draft. */
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, 5});
    save("game.sgf", NULL, NULL);
    return;
  }
  signal_hold_begin();
  raise(number);
  if (!save_three("last.sgf", NULL))
    signal_hold_end();
}

static void test_signals(char **folder, gconstpointer unused) {
  static const int numbers[] = {SIGINT, SIGTERM, SIGHUP, SIGXFSZ};
  for (gsize i = 0; i < G_N_ELEMENTS(numbers); i++) {
    int status = 0;
    pid_t child = fork();
    if (child == 0) {
      save_under_signal(numbers[i]);
      _exit(0);
    }
    g_assert_cmpint(waitpid(child, &status, 0), ==, child);
    g_assert_true(WIFSIGNALED(status) && WTERMSIG(status) == numbers[i]);
    assert_holds("old");
  }
}

static void test_full_disk(char **folder, gconstpointer unused) {
  g_autoptr(GError) error = NULL;
  struct rlimit usual;
  getrlimit(RLIMIT_FSIZE, &usual);
  signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, usual.rlim_max});
  gboolean saved = save("link.sgf", NULL, &error) || save("other.sgf", NULL, NULL);
  setrlimit(RLIMIT_FSIZE, &usual);
  g_assert_false(saved);
  assert_contains(error->message, "link.sgf");
  assert_holds("old");
}

static void test_read_only(char **folder, gconstpointer unused) {
  g_autoptr(GError) error = NULL;
  g_chmod("game.sgf", 0444);
  g_assert_false(save("game.sgf", NULL, NULL));
  g_chmod("game.sgf", 0666);
  g_chmod(".", 0555);
  /* No folder is read-only to root. */
  uid_t user = geteuid();
  if (user == 0 && seteuid(NOBODY)) {
    g_test_skip("There is no other user to act as.");
    return;
  }
  gboolean saved = save("game.sgf", NULL, &error);
  g_assert_cmpint(seteuid(user), ==, 0);
  g_assert_false(saved);
  assert_contains(error->message, "Permission denied");
  assert_holds("old");
}

static void test_changed_meanwhile(char **folder, gconstpointer unused) {
  g_autoptr(GError) error = NULL;
  g_autofree char *etag = NULL;
  g_bytes_unref(load("game.sgf", &etag, NULL));
  g_assert_false(save("game.sgf", "1:0", &error));
  g_assert_error(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_holds("old");
  g_assert_nonnull(etag);
  g_assert_true(save("game.sgf", etag, NULL));
}

static void test_load_refusals(char **folder, gconstpointer unused) {
  static const char *const refusals[][2] = {
      {"game.sgf", "64 MiB"}, {"/dev/zero", "64 MiB"}, {".", "directory"}, {"no", "No such file"}};
  g_assert_cmpint(truncate("game.sgf", (FILE_MOST_MIB << 20) + 1), ==, 0);
  for (gsize i = 0; i < G_N_ELEMENTS(refusals); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(load(refusals[i][0], NULL, &error));
    assert_contains(error->message, refusals[i][1]);
  }
}

#define ADD(name, test)                                                                            \
  g_test_add("/record/files/" name, char *, NULL, enter_folder, test, leave_folder)

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  ADD("link-and-mode-stay", test_link_and_mode_stay);
  ADD("attributes-stay", test_attributes_stay);
  ADD("all-or-none", test_all_or_none);
  ADD("late-failure", test_late_failure);
  ADD("signals", test_signals);
  ADD("full-disk", test_full_disk);
  ADD("read-only", test_read_only);
  ADD("changed-meanwhile", test_changed_meanwhile);
  ADD("load-refusals", test_load_refusals);
  return g_test_run();
}
