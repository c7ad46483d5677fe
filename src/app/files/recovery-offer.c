#include "app/files/recovery-offer.h"

#include "app/files/document-open.h"
#include "app/widgets/dialogs.h"
#include "base/i18n.h"

#define OFFER_KEY "recovery-offer"

typedef struct {
  GPtrArray *orphans;
  void (*then)(GtkWindow *window);
} Offer;

static void offer_free(gpointer data) {
  g_autofree Offer *offer = data;
  g_clear_pointer(&offer->orphans, g_ptr_array_unref);
}

static Offer *offer_of(GtkWindow *window) {
  return g_object_get_data(G_OBJECT(window), OFFER_KEY);
}

static void offer_next(GtkWindow *window);

static void restore(GtkWindow *window, Orphan *orphan) {
  GtkWindow *target =
      document_vacant_window(gtk_window_get_application(window), G_OBJECT_TYPE(window));
  sarrus_document_set(workspace_of(target)->document, g_steal_pointer(&orphan->contents));
  sarrus_recovery_adopt(workspace_of(target)->recovery, g_steal_pointer(&orphan->draft));
}

static void on_answer(GtkWindow *window, const char *response) {
  GPtrArray *orphans = offer_of(window)->orphans;
  if (!workspace_is_open(window))
    return;
  Orphan *orphan = orphans->pdata[orphans->len - 1];
  if (g_str_equal(response, "restore"))
    restore(window, orphan);
  else if (g_str_equal(response, "discard"))
    draft_discard(g_steal_pointer(&orphan->draft));
  g_ptr_array_remove_index(orphans, orphans->len - 1);
  offer_next(window);
}

static void offer_next(GtkWindow *window) {
  const GPtrArray *orphans = offer_of(window)->orphans;
  if (orphans->len == 0) {
    if (offer_of(window)->then)
      offer_of(window)->then(window);
    return;
  }
  const Orphan *orphan = orphans->pdata[orphans->len - 1];
  g_autoptr(GDateTime) time = g_date_time_new_from_unix_local(orphan->time);
  g_autofree char *when = time ? g_date_time_format(time, "%x %R") : g_strdup("?");
  /* Translators: a name, and then a date with a time. */
  g_autofree char *body = g_strdup_printf(_("Sarrus ended before “%s” was saved. The last change "
                                            "was made on %s."),
                                          orphan->name, when);
  DialogQuestion question = {_("Restore Unsaved Work?"),
                             body,
                             _("_Not Now"),
                             {"discard", _("_Discard")},
                             {"restore", _("_Restore")}};
  dialogs_ask(window, &question, G_CALLBACK(on_answer));
}

static void on_found(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(GtkWindow) window = data;
  offer_of(window)->orphans = drafts_find_orphans_finish(result);
  if (workspace_is_open(window))
    offer_next(window);
}

void recovery_offer(GtkWindow *window, void (*then)(GtkWindow *window)) {
  Offer offer = {.then = then};
  g_object_set_data_full(G_OBJECT(window), OFFER_KEY, g_memdup2(&offer, sizeof offer), offer_free);
  drafts_find_orphans(on_found, g_object_ref(window));
}
