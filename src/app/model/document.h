/* What ties a session to the disk: its file, and whether it holds unsaved work. It shows nothing.
 *
 * The signal "changed" follows every edit, save and change of contents. Main thread only. */
#pragma once

#include "app/model/document-contents.h"
#include "app/model/session.h"

#define SARRUS_TYPE_DOCUMENT (sarrus_document_get_type())
G_DECLARE_FINAL_TYPE(SarrusDocument, sarrus_document, SARRUS, DOCUMENT, GObject)

SarrusDocument *sarrus_document_new(SarrusSession *session);
SarrusSession *sarrus_document_get_session(SarrusDocument *self);

/* Takes the contents and shows them. What was there is gone. */
void sarrus_document_set(SarrusDocument *self, Contents *contents);

/* The file that it was read from or saved to, or NULL. */
GFile *sarrus_document_get_source(SarrusDocument *self);
/* The file that Save writes: the source, unless that is a list of moves, or a file of rules while
 * there is more than rules to keep. NULL if it is untitled. */
GFile *sarrus_document_get_file(SarrusDocument *self);
const char *sarrus_document_get_etag(SarrusDocument *self);
/* The name of its source, or else its title, or else its game. */
char *sarrus_document_dup_name(SarrusDocument *self);

gboolean sarrus_document_is_unsaved(SarrusDocument *self);
/* Whether its file holds something that a save would lose, or that was read by a guess. */
gboolean sarrus_document_is_damaged(SarrusDocument *self);
/* Whether it is untitled, and nothing but moves has changed since it came. */
gboolean sarrus_document_is_casual(SarrusDocument *self);

#define DOCUMENT_ERROR (document_error_quark())
GQuark document_error_quark(void);
enum { DOCUMENT_ERROR_DAMAGED };

/* Writes the present contents on another thread, after any earlier save; `file` then becomes the
 * document's own. Unless `overwrite` is set, its own file is left alone if it is damaged
 * (DOCUMENT_ERROR_DAMAGED) or was changed by another program (G_IO_ERROR_WRONG_ETAG). */
void sarrus_document_save(SarrusDocument *self, GFile *file, gboolean overwrite,
                          GAsyncReadyCallback callback, gpointer data);
gboolean sarrus_document_save_finish(GAsyncResult *result, GError **error);
