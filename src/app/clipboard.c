#include "app/clipboard.h"

#include "app/dialogs.h"
#include "game/i18n.h"

typedef struct {
  GtkWidget *widget;
  SarrusSession *session;
} Paste;

void clipboard_copy_moves(GtkWidget *widget, SarrusSession *session, Notation notation) {
  const Line *line = sarrus_session_get_line(session);
  if (line->moves->len == 0) {
    dialogs_toast(widget, _("There are no moves to copy yet"));
    return;
  }
  g_autofree char *text = game_move_names(line->game, line->moves, notation);
  g_autofree char *note = g_strdup_printf(
      ngettext("Copied %u move", "Copied %u moves", line->moves->len), line->moves->len);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
  dialogs_toast(widget, note);
}

static void on_text(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autofree Paste *paste = data;
  g_autoptr(GtkWidget) widget = paste->widget;
  g_autoptr(SarrusSession) session = paste->session;
  g_autoptr(GError) error = NULL;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (!gtk_widget_get_mapped(widget))
    return;
  if (!text)
    dialogs_toast(widget, _("The clipboard holds no text"));
  else if (!sarrus_session_play_text(session, text, &error))
    dialogs_error(widget, _("These Moves Cannot Be Played"), error->message);
}

void clipboard_paste_moves(GtkWidget *widget, SarrusSession *session) {
  Paste paste = {g_object_ref(widget), g_object_ref(session)};
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(widget), NULL, on_text,
                                g_memdup2(&paste, sizeof paste));
}
