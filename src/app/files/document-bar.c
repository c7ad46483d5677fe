#include "app/files/document-bar.h"

#include "app/widgets/lazy-menu.h"
#include "app/widgets/resources.h"
#include "base/i18n.h"
#include "record/correction.h"

struct _SarrusDocumentBar {
  AdwBin parent_instance;
  GtkLabel *first, *all;
  GtkMenuButton *details, *encodings;
  GtkWidget *rules;
  SarrusSession *session;
  const Record *first_record; /* only to compare */
  gboolean choosing; /* the encoding is being chosen, so the choice must stay within reach */
};

G_DEFINE_FINAL_TYPE(SarrusDocumentBar, sarrus_document_bar, ADW_TYPE_BIN)

static GMenuModel *encodings_menu_new(void) {
  static const char *const encodings[][2] = {
      {"UTF-8", N_("Unicode")},        {"WINDOWS-1251", N_("Cyrillic")},
      {"KOI8-R", N_("Cyrillic")},      {"CP866", N_("Cyrillic")},
      {"WINDOWS-1252", N_("Western")}, {"WINDOWS-1250", N_("Central European")},
      {"GB18030", N_("Chinese")},      {"BIG5", N_("Chinese")},
      {"SHIFT_JIS", N_("Japanese")},   {"EUC-KR", N_("Korean")},
  };
  GMenu *menu = g_menu_new();
  for (gsize i = 0; i < G_N_ELEMENTS(encodings); i++) {
    g_autoptr(GString) label = g_string_new(NULL);
    g_string_printf(label, "%s (%s)", _(encodings[i][1]), encodings[i][0]);
    g_string_replace(label, "_", "__", 0);
    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "bar.encoding", "s", encodings[i][0]);
    g_menu_append_item(menu, item);
  }
  return G_MENU_MODEL(menu);
}

static void choose_encoding(GtkWidget *widget, const char *action, GVariant *encoding) {
  SARRUS_DOCUMENT_BAR(widget)->choosing = TRUE;
  gtk_widget_activate_action_variant(widget, "win.reopen", encoding);
}

static void on_change(SarrusDocumentBar *self, SessionChange change) {
  if (change < SESSION_RECORD)
    return;
  const Collection *collection = sarrus_session_get_collection(self->session);
  const Game *game = sarrus_session_get_record(self->session)->game;
  gtk_widget_set_visible(self->rules, collection->is_guessed && correction_is_possible(game));
  if (change == SESSION_RECORD) {
    /* A lone record has been corrected, so what was said of its rule and its moves is past. */
    if (collection->records->len == 1 && !collection->damaged && !collection->guessed_encoding)
      gtk_widget_set_visible(GTK_WIDGET(self),
                             collection->records->pdata[0] == self->first_record &&
                                 collection->warnings->len > 0);
    return;
  }
  self->first_record = collection->records->pdata[0];
  const GPtrArray *warnings = collection->warnings;
  gboolean offers_encodings = collection->guessed_encoding || self->choosing;
  g_autoptr(GString) all = g_string_new(NULL);
  for (guint i = 0; i < warnings->len; i++)
    g_string_append_printf(all, "%s%s", i ? "\n\n" : "", (const char *)warnings->pdata[i]);
  g_autofree char *count =
      g_strdup_printf(ngettext("%u Warning", "%u Warnings", warnings->len), warnings->len);
  gtk_label_set_text(self->first, warnings->len ? warnings->pdata[0]
                                                : _("If the text is wrong, try another encoding."));
  gtk_label_set_text(self->all, all->str);
  gtk_menu_button_set_label(self->details, count);
  gtk_widget_set_visible(GTK_WIDGET(self->details), warnings->len > 0);
  gtk_widget_set_visible(GTK_WIDGET(self->encodings), offers_encodings);
  gtk_widget_set_visible(GTK_WIDGET(self), warnings->len > 0 || offers_encodings);
  self->choosing = FALSE;
}

void sarrus_document_bar_set_session(SarrusDocumentBar *self, SarrusSession *session) {
  self->session = session;
  sarrus_session_watch(session, G_CALLBACK(on_change), self);
}

static void dismiss(GtkWidget *self) {
  gtk_widget_set_visible(self, FALSE);
}

static void sarrus_document_bar_class_init(SarrusDocumentBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, TEMPLATE("document-bar"));
  gtk_widget_class_bind_template_child(widget_class, SarrusDocumentBar, first);
  gtk_widget_class_bind_template_child(widget_class, SarrusDocumentBar, all);
  gtk_widget_class_bind_template_child(widget_class, SarrusDocumentBar, details);
  gtk_widget_class_bind_template_child(widget_class, SarrusDocumentBar, encodings);
  gtk_widget_class_bind_template_child(widget_class, SarrusDocumentBar, rules);
  gtk_widget_class_bind_template_callback(widget_class, dismiss);
  gtk_widget_class_install_action(widget_class, "bar.encoding", "s", choose_encoding);
}

static void sarrus_document_bar_init(SarrusDocumentBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  g_autoptr(GMenuModel) menu = encodings_menu_new();
  lazy_menu_attach(self->encodings, menu);
}
