#include "app/files/recent.h"

#include "app/model/document-contents.h"
#include "base/i18n.h"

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

static gboolean has_namesake(const GPtrArray *listed, GtkRecentInfo *info) {
  for (guint i = 0; i < listed->len; i++)
    if (listed->pdata[i] != info && g_str_equal(gtk_recent_info_get_display_name(listed->pdata[i]),
                                                gtk_recent_info_get_display_name(info)))
      return TRUE;
  return FALSE;
}

static void append_file(GMenu *menu, GtkRecentInfo *info, gboolean with_folder) {
  g_autoptr(GString) label = g_string_new(gtk_recent_info_get_display_name(info));
  g_autoptr(GFile) file = g_file_new_for_uri(gtk_recent_info_get_uri(info));
  g_autoptr(GFile) folder = with_folder ? file_known_folder(file) : NULL;
  if (folder) {
    g_autofree char *name = file_short_name(folder);
    g_string_append_printf(label, " (%s)", name);
  }
  g_string_replace(label, "_", "__", 0); /* or it would mark a mnemonic */
  g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
  g_menu_item_set_action_and_target(item, "win.open-uri", "s", gtk_recent_info_get_uri(info));
  g_menu_append_item(menu, item);
}

GMenuModel *recent_menu_new(void) {
  GMenu *menu = g_menu_new();
  GList *all =
      g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), latest_first);
  g_autoptr(GPtrArray) listed = g_ptr_array_new();
  for (GList *link = all; link && listed->len < MOST_RECENT; link = link->next)
    if (gtk_recent_info_has_application(link->data, PROGRAM))
      g_ptr_array_add(listed, link->data);
  for (guint i = 0; i < listed->len; i++)
    append_file(menu, listed->pdata[i], has_namesake(listed, listed->pdata[i]));
  g_list_free_full(all, (GDestroyNotify)gtk_recent_info_unref);
  if (listed->len == 0) /* an item without a real action is greyed out */
    g_menu_append(menu, _("No Recent Files"), "win.none");
  return G_MENU_MODEL(menu);
}
