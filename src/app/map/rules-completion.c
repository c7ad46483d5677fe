#include "app/map/rules-completion.h"

#include <string.h>

#include "export/painter.h"

G_DECLARE_FINAL_TYPE(SarrusProposal, sarrus_proposal, SARRUS, PROPOSAL, GObject)

struct _SarrusProposal {
  GObject parent_instance;
  char text[32];
};

G_DEFINE_FINAL_TYPE_WITH_CODE(SarrusProposal, sarrus_proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

static void sarrus_proposal_class_init(SarrusProposalClass *class) {
}

static void sarrus_proposal_init(SarrusProposal *self) {
}

G_DECLARE_FINAL_TYPE(SarrusCompleter, sarrus_completer, SARRUS, COMPLETER, GObject)

struct _SarrusCompleter {
  GObject parent_instance;
  const RulesEditor *editor;
};

/* What may follow `before` on its line, or NULL in free text. */
static const char *vocabulary_after(const RulesEditor *editor, char *before) {
  g_auto(GStrv) prose_keys = g_strsplit(editor->prose_keys, " ", -1);
  char *colon = strchr(before, ':');
  if (strchr(before, '#'))
    return NULL;
  if (!colon)
    return *g_strstrip(before) ? editor->keywords : editor->keys;
  g_autofree char *key = g_ascii_strdown(before, colon - before);
  return g_strv_contains((const char *const *)prose_keys, g_strstrip(key)) ? NULL
                                                                           : editor->keywords;
}

static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model) {
  const RulesEditor *editor = SARRUS_COMPLETER(provider)->editor;
  GtkTextIter start, end;
  g_list_store_remove_all(G_LIST_STORE(model));
  gtk_source_completion_context_get_bounds(context, &start, &end);
  GtkTextIter line = start;
  gtk_text_iter_set_line_offset(&line, 0);
  g_autofree char *before = gtk_text_iter_get_text(&line, &start);
  g_autofree char *typed = gtk_text_iter_get_text(&start, &end);
  g_autofree char *text = NULL;
  g_object_get(gtk_text_iter_get_buffer(&start), "text", &text, NULL);
  const char *after_picture = editor->painter->words_after(text, before);
  const char *vocabulary = after_picture ? after_picture : vocabulary_after(editor, before);
  gboolean is_key = vocabulary == editor->keys;
  gboolean is_asked = gtk_source_completion_context_get_activation(context) ==
                      GTK_SOURCE_COMPLETION_ACTIVATION_USER_REQUESTED;
  /* A key that is being mended has its colon already. */
  if (is_key && gtk_text_iter_get_char(&end) == ':')
    return;
  /* A single letter is most often a name. */
  if (!vocabulary || (!is_asked && strlen(typed) < (is_key || after_picture ? 1U : 2U)))
    return;
  g_auto(GStrv) known = g_strsplit(vocabulary, " ", -1);
  for (char **word = known; *word; word++) {
    if (g_ascii_strncasecmp(*word, typed, strlen(typed)) != 0 ||
        (!is_key && g_str_equal(*word, typed)))
      continue;
    g_autoptr(SarrusProposal) proposal = g_object_new(sarrus_proposal_get_type(), NULL);
    g_snprintf(proposal->text, sizeof proposal->text, "%s%s", *word, is_key ? ": " : "");
    g_list_store_append(G_LIST_STORE(model), proposal);
  }
}

static GListModel *populate(GtkSourceCompletionProvider *provider,
                            GtkSourceCompletionContext *context, GError **error) {
  GListModel *model = G_LIST_MODEL(g_list_store_new(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL));
  refilter(provider, context, model);
  return model;
}

static void display(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                    GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell) {
  gboolean is_main =
      gtk_source_completion_cell_get_column(cell) == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT;
  gtk_source_completion_cell_set_text(cell, is_main ? SARRUS_PROPOSAL(proposal)->text : NULL);
}

static void activate(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GtkSourceCompletionProposal *proposal) {
  GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
  GtkTextIter start, end;
  gtk_source_completion_context_get_bounds(context, &start, &end);
  gtk_text_buffer_begin_user_action(buffer);
  gtk_text_buffer_delete(buffer, &start, &end);
  gtk_text_buffer_insert(buffer, &start, SARRUS_PROPOSAL(proposal)->text, -1);
  gtk_text_buffer_end_user_action(buffer);
}

static void provider_init(GtkSourceCompletionProviderInterface *provider) {
  provider->populate = populate;
  provider->refilter = refilter;
  provider->display = display;
  provider->activate = activate;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(SarrusCompleter, sarrus_completer, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER,
                                                    provider_init))

static void sarrus_completer_class_init(SarrusCompleterClass *class) {
}

static void sarrus_completer_init(SarrusCompleter *self) {
}

void rules_completion_install(GtkSourceView *view, const RulesEditor *editor) {
  g_autoptr(SarrusCompleter) completer = g_object_new(sarrus_completer_get_type(), NULL);
  GtkSourceCompletion *completion = gtk_source_view_get_completion(view);
  completer->editor = editor;
  g_object_set(completion, "show-icons", FALSE, NULL);
  gtk_source_completion_add_provider(completion, GTK_SOURCE_COMPLETION_PROVIDER(completer));
}
