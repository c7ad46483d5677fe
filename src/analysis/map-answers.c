#include "analysis/map-answers.h"

#include <string.h>

#include "base/error.h"
#include "base/i18n.h"

enum { MOST_TURN = 100000000 };

MapAnswers *map_answers_new(void) {
  MapAnswers *answers = g_new0(MapAnswers, 1);
  answers->found = g_array_new(FALSE, FALSE, sizeof(guint64));
  return answers;
}

void map_answers_free(MapAnswers *answers) {
  g_array_unref(answers->found);
  g_free(answers);
}

void map_answers_take(gpointer data, guint64 first, const MapLabel *labels, guint count) {
  MapAnswers *answers = data;
  for (guint i = 0; i < count; i++) {
    if (labels[i].is_over)
      continue;
    if (labels[i].answer == ANSWER_YES) {
      answers->last_found = first + i;
      if (answers->count++ < MAP_MOST_LISTED)
        g_array_append_val(answers->found, answers->last_found);
    } else if (labels[i].answer == ANSWER_UNKNOWN) {
      answers->unknown++;
    } else if (!answers->has_refusal) {
      answers->has_refusal = TRUE;
      answers->first_refusal = first + i;
      answers->has_gap = answers->unknown > 0;
      answers->refusing = labels[i];
    }
  }
}

MapAnswer map_label_answer(MapLabel label, MapQuestion question) {
  static const Winner asked[] = {[QUESTION_WINS] = WINNER_FIRST,
                                 [QUESTION_LOSES] = WINNER_SECOND,
                                 [QUESTION_DRAWS] = WINNER_DRAW,
                                 [QUESTION_WINS_ON] = WINNER_FIRST,
                                 [QUESTION_LOSES_ON] = WINNER_SECOND};
  if (question.kind == QUESTION_NONE || question.kind > QUESTION_LOSES_ON ||
      label.winner == WINNER_UNKNOWN)
    return ANSWER_UNKNOWN;
  if (label.winner != asked[question.kind])
    return ANSWER_NO;
  if (question.kind < QUESTION_WINS_ON)
    return ANSWER_YES;
  if (label.remoteness == REMOTENESS_NONE)
    return ANSWER_UNKNOWN;
  guint turn = ((guint)label.remoteness + (label.winner == WINNER_FIRST)) / 2;
  return turn == question.turn ? ANSWER_YES : ANSWER_NO;
}

gboolean map_question_read(const char *name, MapQuestion *question, GError **error) {
  static const char *const names[] = {
      [QUESTION_WINS] = "wins",          [QUESTION_LOSES] = "loses",
      [QUESTION_DRAWS] = "draws",        [QUESTION_WINS_ON] = "wins-on-",
      [QUESTION_LOSES_ON] = "loses-on-", [QUESTION_CAN_LOSE_ON] = "can-lose-on-"};
  for (QuestionKind kind = QUESTION_WINS; kind <= QUESTION_CAN_LOSE_ON; kind++) {
    gsize length = strlen(names[kind]);
    guint64 turn = 0;
    if (g_ascii_strncasecmp(name, names[kind], length) == 0 &&
        (kind < QUESTION_WINS_ON
             ? !name[length]
             : g_ascii_string_to_unsigned(name + length, 10, 1, MOST_TURN, &turn, NULL))) {
      *question = (MapQuestion){kind, (guint)turn};
      return TRUE;
    }
  }
  g_autofree char *shown = error_excerpt(name);
  return fail(error, SARRUS_ERROR_USAGE,
              _("There is no question “%s”. The questions are wins, loses, draws, wins-on-N, "
                "loses-on-N and can-lose-on-N, with a number from 1 for N."),
              shown);
}

char *map_question_describe(MapQuestion question) {
  switch (question.kind) {
  case QUESTION_WINS:
    return g_strdup(_("the player to move wins"));
  case QUESTION_LOSES:
    return g_strdup(_("the player to move loses"));
  case QUESTION_DRAWS:
    return g_strdup(_("the game is a draw"));
  case QUESTION_WINS_ON:
    return g_strdup_printf(_("the player to move wins on their move %u, and no sooner"),
                           question.turn);
  case QUESTION_LOSES_ON:
    return g_strdup_printf(_("the player to move loses, holding out until the opponent’s move %u"),
                           question.turn);
  default:
    return g_strdup_printf(_("an unlucky move lets the opponent win on their move %u"),
                           question.turn);
  }
}
