#include "app/files/clipboard.h"

#include "app/files/document-open.h"
#include "app/widgets/dialogs.h"
#include "base/i18n.h"
#include "game/position-text.h"

void clipboard_copy_moves(GtkWidget *widget, SarrusSession *session, Notation notation) {
  const Line *line = sarrus_session_get_line(session);
  if (line->moves->len == 0) {
    dialogs_toast(widget, _("There are no moves to copy yet"));
    return;
  }
  g_autofree char *moves = game_move_names(line->game, line->moves, notation);
  /* Pasted without their start, the moves would lead elsewhere. TeX is for an article. */
  g_autofree char *start = position_text_write(line);
  g_autofree char *text = line_is_from_opening(line) || notation == NOTATION_LATEX
                              ? g_strdup(moves)
                              : g_strdup_printf("position: %s\n%s", start, moves);
  g_autofree char *note = g_strdup_printf(
      ngettext("Copied %u move", "Copied %u moves", line->moves->len), line->moves->len);
  gdk_clipboard_set_text(gtk_widget_get_clipboard(widget), text);
  dialogs_toast(widget, note);
}

static void on_text(GObject *clipboard, GAsyncResult *result, gpointer data) {
  g_autoptr(GtkWindow) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish(GDK_CLIPBOARD(clipboard), result, NULL);
  if (!workspace_is_open(window))
    return;
  if (text)
    document_open_text(window, text);
  else
    dialogs_toast(workspace_of(window)->pages, _("The clipboard holds no text"));
}

void clipboard_paste(GtkWindow *window) {
  gdk_clipboard_read_text_async(gtk_widget_get_clipboard(GTK_WIDGET(window)), NULL, on_text,
                                g_object_ref(window));
}
