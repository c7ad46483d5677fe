#include "cli/solving/mistake-notes.h"

#include "analysis/annotation.h"
#include "analysis/wording.h"
#include "base/i18n.h"
#include "record/markup.h"

/* Repeats the paragraph that was added, so that it is found again in any language. */
#define PROPERTY_NOTE "XN"

static char *word_note(const Game *game, const AnnotatedMove *move) {
  g_autofree char *verdict = wording_verdict(game, move->after);
  if (move->best == MOVE_NONE)
    return g_strdup_printf(_("A mistake. %s."), verdict);
  g_autofree char *better = game_move_name(game, move->best, NOTATION_UNICODE);
  g_autofree char *kept = wording_verdict(game, move->before);
  /* Translators: a verdict such as "Draw", a move, and another verdict. */
  return g_strdup_printf(_("A mistake. %s. Better is %s (%s)."), verdict, better, kept);
}

static void put_note(History *history, Spot at, const char *note) {
  g_autoptr(GString) comment = g_string_new(node_text(at.node, PROPERTY_COMMENT));
  const char *old = node_text(at.node, PROPERTY_NOTE);
  if (!*old || !g_string_replace(comment, old, note, 1))
    g_string_append_printf(comment, "%s%s", comment->len ? "\n\n" : "", note);
  if (node_opinion(at.node) == OPINION_NONE)
    markup_set_opinion(history, at, OPINION_BAD);
  history_set_text(history, at, PROPERTY_COMMENT, comment->str);
  history_set_text(history, at, PROPERTY_NOTE, note);
}

/* A note goes out of date when the rule of the record is corrected. */
static void withdraw_note(History *history, Spot at) {
  g_autoptr(GString) comment = g_string_new(node_text(at.node, PROPERTY_COMMENT));
  const char *old = node_text(at.node, PROPERTY_NOTE);
  g_autofree char *paragraph = g_strconcat("\n\n", old, NULL);
  if (!*old ||
      !(g_string_replace(comment, paragraph, "", 1) || g_string_replace(comment, old, "", 1)))
    return;
  history_set_text(history, at, PROPERTY_COMMENT, comment->str);
  history_set_text(history, at, PROPERTY_NOTE, "");
}

void mistake_notes_add(const Source *source, const GArray *annotation) {
  g_autoptr(History) history = history_new(source->collection);
  for (Node *node = source->node; node->parent; node = node->parent) {
    const AnnotatedMove *move = &g_array_index(annotation, AnnotatedMove, node->depth - 1);
    if (move->judgement != JUDGEMENT_MISTAKE && move->judgement != JUDGEMENT_UNKNOWN)
      withdraw_note(history, (Spot){source->record, node});
    if (move->judgement != JUDGEMENT_MISTAKE)
      continue;
    g_autofree char *note = word_note(source->record->game, move);
    put_note(history, (Spot){source->record, node}, note);
  }
}
