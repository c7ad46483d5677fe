#include "app/files/document-guard.h"

#include "app/files/recent.h"
#include "app/widgets/dialogs.h"
#include "base/i18n.h"
#include "record/record-file.h"

enum { UNDO_SECONDS = 10 };

/* What the person wanted to do when unsaved work stood in the way. */
typedef struct {
  gboolean close;
  Contents *incoming;
  GtkWindow *question; /* weak */
} Intent;

typedef struct {
  GtkWindow *window;
  GFile *file;
  GApplication *application; /* held, so that the program does not end in the middle */
} Saving;

/* A record that was replaced without a question. */
typedef struct {
  GtkWindow *window;
  GBytes *sgf;
  GArray *moves;
} Replaced;

static void intent_free(gpointer data) {
  g_autofree Intent *intent = data;
  g_clear_pointer(&intent->incoming, contents_free);
  g_clear_weak_pointer(&intent->question);
}

static Intent *intent_of(GtkWindow *window) {
  if (!g_object_get_data(G_OBJECT(window), "intent"))
    g_object_set_data_full(G_OBJECT(window), "intent", g_new0(Intent, 1), intent_free);
  return g_object_get_data(G_OBJECT(window), "intent");
}

static void intend(GtkWindow *window, gboolean close, Contents *incoming) {
  Intent *intent = intent_of(window);
  g_clear_pointer(&intent->incoming, contents_free);
  intent->close = close;
  intent->incoming = incoming;
}

static void proceed(GtkWindow *window) {
  Intent *intent = intent_of(window);
  if (intent->close || intent->incoming)
    sarrus_recovery_discard(workspace_of(window)->recovery);
  if (intent->incoming)
    sarrus_document_set(workspace_of(window)->document, g_steal_pointer(&intent->incoming));
  else if (intent->close)
    gtk_window_destroy(window);
}

static void write_to(GtkWindow *window, GFile *file, gboolean overwrite);

static void on_chosen(GFile *file, gpointer window) {
  write_to(window, file, TRUE); /* the chooser has asked */
}

static void choose_file(GtkWindow *window) {
  SarrusDocument *document = workspace_of(window)->document;
  GFile *source = sarrus_document_get_source(document);
  g_autoptr(GFile) folder = source ? file_known_folder(source) : NULL;
  g_autofree char *stem = g_strdelimit(sarrus_document_dup_name(document), "/", '-');
  char *dot = source ? strrchr(stem, '.') : NULL;
  if (dot)
    *dot = '\0';
  g_autofree char *name = g_strconcat(stem, ".sgf", NULL);
  dialogs_save_file_in(GTK_WIDGET(window), _("Save As"), folder, name, _("Game records"), "sgf",
                       on_chosen, window);
}

static void save(GtkWindow *window, gboolean overwrite) {
  GFile *file = sarrus_document_get_file(workspace_of(window)->document);
  if (file)
    write_to(window, file, overwrite);
  else
    choose_file(window);
}

static void on_answer(GtkWindow *window, const char *response) {
  g_clear_weak_pointer(&intent_of(window)->question);
  if (!workspace_is_open(window))
    return;
  if (g_str_equal(response, "save") || g_str_equal(response, "overwrite"))
    save(window, g_str_equal(response, "overwrite"));
  else if (g_str_equal(response, "save-as"))
    choose_file(window);
  else if (g_str_equal(response, "discard"))
    proceed(window);
  else
    intend(window, FALSE, NULL);
}

static void ask(GtkWindow *window, const DialogQuestion *question) {
  g_set_weak_pointer(&intent_of(window)->question,
                     dialogs_ask(window, question, G_CALLBACK(on_answer)));
}

static void ask_after_failure(GtkWindow *window, GFile *file, const GError *error) {
  g_autofree char *name = file_short_name(file);
  g_autofree char *body = NULL;
  DialogQuestion question = {.cancel = _("_Cancel"), .safe = {"save-as", _("Save _As…")}};
  if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG)) {
    question.heading = _("The File Has Changed");
    body = g_strdup_printf(_("Another program has changed “%s”. If you overwrite it, those changes "
                             "will be lost."),
                           name);
  } else if (error->domain == DOCUMENT_ERROR) {
    question.heading = _("Overwrite the Original?");
    /* Translators: the first is a sentence that gives the cause. */
    body = g_strdup_printf(_("%s If you overwrite “%s”, the original will be lost."),
                           error->message, name);
  }
  if (body)
    question.risky = (Answer){"overwrite", _("_Overwrite")};
  else
    question.heading = _("The File Was Not Saved");
  question.body = body ? body : error->message;
  ask(window, &question);
}

static void on_saved(GObject *document, GAsyncResult *result, gpointer data) {
  g_autofree Saving *saving = data;
  g_autoptr(GtkWindow) window = saving->window;
  g_autoptr(GFile) file = saving->file;
  g_autoptr(GError) error = NULL;
  if (sarrus_document_save_finish(result, &error))
    recent_add(file);
  g_clear_pointer(&saving->application, g_application_release);
  if (!workspace_is_open(window) || intent_of(window)->question)
    return;
  if (error)
    ask_after_failure(window, file, error);
  else if (!sarrus_document_is_unsaved(SARRUS_DOCUMENT(document)))
    proceed(window);
}

static void write_to(GtkWindow *window, GFile *file, gboolean overwrite) {
  Saving saving = {g_object_ref(window), g_object_ref(file), g_application_get_default()};
  if (saving.application)
    g_application_hold(saving.application);
  sarrus_document_save(workspace_of(window)->document, file, overwrite, on_saved,
                       g_memdup2(&saving, sizeof saving));
}

void document_guard_save(GtkWindow *window) {
  intend(window, FALSE, NULL);
  save(window, FALSE);
}

void document_guard_save_as(GtkWindow *window) {
  intend(window, FALSE, NULL);
  choose_file(window);
}

void document_guard_save_to(GtkWindow *window, GFile *file) {
  intend(window, FALSE, NULL);
  on_chosen(file, window);
}

static void ask_to_save(GtkWindow *window) {
  if (intent_of(window)->question)
    return;
  g_autofree char *name = sarrus_document_dup_name(workspace_of(window)->document);
  g_autofree char *body =
      g_strdup_printf(_("“%s” has unsaved changes. If you discard them, they will be lost."), name);
  ask(window, &(DialogQuestion){_("Save Changes?"),
                                body,
                                _("_Cancel"),
                                {"discard", _("_Discard")},
                                {"save", _("_Save")}});
}

gboolean document_holds_window(GtkWindow *window) {
  if (!sarrus_document_is_unsaved(workspace_of(window)->document))
    return FALSE;
  intend(window, TRUE, NULL);
  ask_to_save(window);
  return TRUE;
}

static void bring_back(AdwToast *toast, Replaced *replaced) {
  Contents *contents = contents_parse(replaced->sgf, NULL);
  g_return_if_fail(contents);
  contents->moves = g_array_ref(replaced->moves);
  document_replace(replaced->window, contents);
}

static void replaced_free(gpointer data, GClosure *closure) {
  g_autofree Replaced *replaced = data;
  g_bytes_unref(replaced->sgf);
  g_array_unref(replaced->moves);
}

static void offer_undo(GtkWindow *window) {
  SarrusSession *session = workspace_of(window)->session;
  Replaced replaced = {window, collection_to_sgf(sarrus_session_get_collection(session)),
                       g_array_new(FALSE, FALSE, sizeof(Move))};
  const GArray *moves = sarrus_session_get_line(session)->moves;
  /* The way back leads from the start of the first record. */
  if (sarrus_session_get_collection(session)->records->len == 1)
    g_array_append_vals(replaced.moves, moves->data, moves->len);
  AdwToast *toast = dialogs_offer(workspace_of(window)->pages, _("Your moves were cleared"),
                                  _("_Undo"), UNDO_SECONDS);
  g_signal_connect_data(toast, "button-clicked", G_CALLBACK(bring_back),
                        g_memdup2(&replaced, sizeof replaced), replaced_free, G_CONNECT_DEFAULT);
}

void document_replace(GtkWindow *window, Contents *contents) {
  SarrusDocument *document = workspace_of(window)->document;
  gboolean unsaved = sarrus_document_is_unsaved(document);
  intend(window, FALSE, contents);
  if (unsaved && !sarrus_document_is_casual(document)) {
    ask_to_save(window);
    return;
  }
  if (unsaved)
    offer_undo(window);
  proceed(window);
}
