/* The linker sends the program's calls here: see meson.build. */
#include <glib/gstdio.h>

#include "app/monkey/monkey.h"
#include "app/report/report-print.h"
#include "app/widgets/dialogs.h"

__typeof__(dialogs_save_file) __wrap_dialogs_save_file;
__typeof__(dialogs_save_file_in) __wrap_dialogs_save_file_in;
__typeof__(dialogs_open_file) __wrap_dialogs_open_file;
__typeof__(dialogs_choose_folder) __wrap_dialogs_choose_folder;
__typeof__(report_print) __wrap_report_print;

typedef struct {
  GtkWidget *parent; /* weak */
  GFile *file;
  FileChosenFunc chosen;
  gpointer data;
} Choice;

static char *folder;
static GRand *dice;

static void deliver(gpointer data) {
  g_autofree Choice *choice = data;
  if (choice->parent && gtk_widget_get_root(choice->parent))
    choice->chosen(choice->file, choice->data);
  g_clear_weak_pointer(&choice->parent);
  g_object_unref(choice->file);
}

/* There are few names, so that what is opened has often been saved, and by another window too. */
static void choose(GtkWidget *parent, const char *suffix, FileChosenFunc chosen, gpointer data) {
  int number = g_rand_int_range(dice, 0, 4);
  if (number == 0)
    return; /* cancelled */
  g_autofree char *name = suffix ? g_strdup_printf("%d.%s", number, suffix) : NULL;
  Choice *choice = g_new(Choice, 1);
  *choice = (Choice){NULL, g_file_new_build_filename(folder, name, NULL), chosen, data};
  g_set_weak_pointer(&choice->parent, parent);
  g_source_set_priority(g_main_context_find_source_by_id(NULL, g_idle_add_once(deliver, choice)),
                        G_PRIORITY_HIGH);
}

void __wrap_dialogs_save_file(GtkWidget *parent, const char *title, const char *suggested_name,
                              const char *filter_name, const char *suffix, FileChosenFunc chosen,
                              gpointer data) {
  choose(parent, suffix, chosen, data);
}

void __wrap_dialogs_save_file_in(GtkWidget *parent, const char *title, GFile *start,
                                 const char *suggested_name, const char *filter_name,
                                 const char *suffix, FileChosenFunc chosen, gpointer data) {
  choose(parent, suffix, chosen, data);
}

void __wrap_dialogs_open_file(GtkWidget *parent, const char *title, const char *filter_name,
                              const char *const *suffixes, FileChosenFunc chosen, gpointer data) {
  choose(parent, suffixes[0], chosen, data);
}

void __wrap_dialogs_choose_folder(GtkWidget *parent, const char *title, FileChosenFunc chosen,
                                  gpointer data) {
  choose(parent, NULL, chosen, data);
}

void __wrap_report_print(GtkWidget *inside, const Printout *printout, const PrintOptions *options) {
  g_object_unref(report_print_new(printout, options));
}

/* with-display removes the folder with the rest of the home that it has made. */
void choosers_begin(guint32 seed) {
  folder = g_build_filename(g_get_user_cache_dir(), "monkey-XXXXXX", NULL);
  g_mkdir_with_parents(g_get_user_cache_dir(), 0700);
  g_assert_nonnull(g_mkdtemp(folder));
  dice = g_rand_new_with_seed(seed);
}

void choosers_end(void) {
  g_clear_pointer(&folder, g_free);
  g_clear_pointer(&dice, g_rand_free);
}
