#include "app/comment-card.h"

#include "app/explore-page.h"
#include "app/resources.h"

struct _SarrusCommentCard {
  AdwBin parent_instance;
  GtkTextBuffer *buffer;
  GtkWidget *placeholder;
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
  gtk_widget_set_visible(self->placeholder, gtk_text_buffer_get_char_count(self->buffer) == 0);
  if (self->syncing || !self->session)
    return;
  g_autofree char *text = text_of(self);
  Spot spot = sarrus_session_get_spot(self->session);
  self->syncing = TRUE;
  history_set_text(sarrus_session_get_history(self->session), spot, PROPERTY_COMMENT, text);
  sarrus_session_show(self->session, spot);
  self->syncing = FALSE;
}

static void on_change(SarrusCommentCard *self, SessionChange change) {
  if (change < SESSION_TEXT || self->syncing)
    return;
  const char *comment = node_text(sarrus_session_get_node(self->session), PROPERTY_COMMENT);
  g_autofree char *shown = text_of(self);
  self->syncing = TRUE;
  if (!g_str_equal(comment, shown))
    gtk_text_buffer_set_text(self->buffer, comment, -1);
  self->syncing = FALSE;
}

static gboolean leave(GtkWidget *widget, GVariant *arguments, gpointer data) {
  return gtk_widget_grab_focus(gtk_widget_get_ancestor(widget, SARRUS_TYPE_EXPLORE_PAGE));
}

void sarrus_comment_card_set_session(SarrusCommentCard *self, SarrusSession *session) {
  self->session = session;
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void sarrus_comment_card_class_init(SarrusCommentCardClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("comment-card"));
  gtk_widget_class_bind_template_child(widget_class, SarrusCommentCard, buffer);
  gtk_widget_class_bind_template_child(widget_class, SarrusCommentCard, placeholder);
  gtk_widget_class_bind_template_callback(widget_class, on_typing);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_Escape, 0, leave, NULL);
}

static void sarrus_comment_card_init(SarrusCommentCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
