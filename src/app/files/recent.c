#include "app/files/recent.h"

#define PROGRAM "sarrus"
enum { MOST_RECENT = 10 };

void recent_add(GFile *file) {
  g_autofree char *uri = g_file_get_uri(file);
  char type[] = "application/x-go-sgf", name[] = PROGRAM, command[] = PROGRAM " %u";
  GtkRecentData data = {.mime_type = type, .app_name = name, .app_exec = command};
  /* GTK keeps the list there, but does not make the folder. */
  g_mkdir_with_parents(g_get_user_data_dir(), 0700);
  gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
}

static int latest_first(gconstpointer a, gconstpointer b) {
  return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                             gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

GPtrArray *recent_files(void) {
  GList *all =
      g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), latest_first);
  GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);
  for (GList *link = all; link && files->len < MOST_RECENT; link = link->next)
    if (gtk_recent_info_has_application(link->data, PROGRAM))
      g_ptr_array_add(files, g_file_new_for_uri(gtk_recent_info_get_uri(link->data)));
  g_list_free_full(all, (GDestroyNotify)gtk_recent_info_unref);
  return files;
}
