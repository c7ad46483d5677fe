#include "app/explore/comment-card.h"

#include "app/widgets/resources.h"
#include "base/i18n.h"
#include "catalog/samples.h"

/* A label lays out all its text at once; the editor shows the rest of a longer comment. */
enum { MOST_SHOWN_LETTERS = 4000 };

struct _SarrusCommentCard {
  AdwBin parent_instance;
  GtkTextBuffer *buffer;
  GtkLabel *label;
  GtkWidget *reader, *writer, *view;
  SarrusSession *session;
  gboolean syncing; /* the buffer and the record are being made to agree */
};

G_DEFINE_FINAL_TYPE(SarrusCommentCard, sarrus_comment_card, ADW_TYPE_BIN)

static char *text_of(SarrusCommentCard *self) {
  char *text = NULL;
  g_object_get(self->buffer, "text", &text, NULL);
  return text;
}

static void on_typing(SarrusCommentCard *self) {
  if (self->syncing || !self->session)
    return;
  g_autofree char *text = text_of(self);
  Spot spot = sarrus_session_get_spot(self->session);
  self->syncing = TRUE;
  history_set_text(sarrus_session_get_history(self->session), spot, PROPERTY_COMMENT, text);
  sarrus_session_show(self->session, spot);
  self->syncing = FALSE;
}

static void fill_buffer(SarrusCommentCard *self) {
  const char *comment = node_text(sarrus_session_get_node(self->session), PROPERTY_COMMENT);
  self->syncing = TRUE;
  gtk_text_buffer_set_text(self->buffer, comment, -1);
  self->syncing = FALSE;
}

void sarrus_comment_card_write(SarrusCommentCard *self) {
  if (!gtk_widget_get_visible(GTK_WIDGET(self)))
    return;
  fill_buffer(self);
  gtk_widget_set_visible(self->writer, TRUE);
  gtk_widget_grab_focus(self->view);
  gtk_widget_set_visible(self->reader, FALSE);
}

static void stop_writing(SarrusCommentCard *self) {
  gtk_widget_set_visible(self->reader, TRUE);
  gtk_widget_set_visible(self->writer, FALSE);
}

static void on_change(SarrusCommentCard *self, SessionChange change) {
  if (change < SESSION_TEXT)
    return;
  const char *comment = node_text(sarrus_session_get_node(self->session), PROPERTY_COMMENT);
  gboolean is_secret =
      !sarrus_session_shows_notes(self->session, sarrus_session_get_node(self->session));
  glong length = is_secret ? 0 : g_utf8_strlen(comment, -1);
  g_autofree char *head = g_utf8_substring(comment, 0, MIN(length, MOST_SHOWN_LETTERS));
  const char *prompt = node_text(sarrus_session_get_node(self->session), PROPERTY_PROMPT);
  if (strlen(prompt) > MOST_SHOWN_LETTERS)
    prompt = "";
  g_autofree char *shown = length > MOST_SHOWN_LETTERS
                               ? g_strconcat(head, "…", NULL)
                               : g_strdup_printf("%s%s%s", head, *prompt ? " " : "", prompt);
  gtk_label_set_text(self->label, length ? shown : _("Add a comment"));
  gtk_widget_set_visible(GTK_WIDGET(self), !is_secret);
  if (is_secret)
    stop_writing(self);
  gtk_widget_set_css_classes(GTK_WIDGET(self->label),
                             (const char *[]){length ? "comment-text" : "dim-label", NULL});
  if (!self->syncing && gtk_widget_get_visible(self->writer))
    fill_buffer(self);
}

static gboolean leave(GtkWidget *widget, GVariant *arguments, gpointer data) {
  return gtk_widget_activate_action(widget, "explore.focus", NULL);
}

static gboolean swallow(GtkWidget *widget, GVariant *arguments, gpointer data) {
  return gtk_widget_has_focus(SARRUS_COMMENT_CARD(widget)->view);
}

void sarrus_comment_card_set_session(SarrusCommentCard *self, SarrusSession *session) {
  self->session = session;
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void sarrus_comment_card_class_init(SarrusCommentCardClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("comment-card"));
  gtk_widget_class_bind_template_child(widget_class, SarrusCommentCard, buffer);
  gtk_widget_class_bind_template_child(widget_class, SarrusCommentCard, label);
  gtk_widget_class_bind_template_child(widget_class, SarrusCommentCard, reader);
  gtk_widget_class_bind_template_child(widget_class, SarrusCommentCard, writer);
  gtk_widget_class_bind_template_child(widget_class, SarrusCommentCard, view);
  gtk_widget_class_bind_template_callback(widget_class, sarrus_comment_card_write);
  gtk_widget_class_bind_template_callback(widget_class, stop_writing);
  gtk_widget_class_bind_template_callback(widget_class, on_typing);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, leave, NULL);
  /* A writer who presses these means bold and italic, not the window's edits of the game. */
  gtk_widget_class_add_binding(widget_class, GDK_KEY_b, GDK_CONTROL_MASK, swallow, NULL);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_i, GDK_CONTROL_MASK, swallow, NULL);
}

static void sarrus_comment_card_init(SarrusCommentCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
