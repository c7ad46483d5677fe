#include "games/gomoku/certify/condition.h"

#include <string.h>

#define EACH_BYTE 0x01010101U

static gsize box_width(SpotBox box) {
  return (gsize)box.right - (gsize)box.left + 1;
}

static void fill(Facts *sheet, SpotBox box, Facts facts) {
  for (int row = box.bottom; row <= box.top; row++)
    for (int column = box.left; column <= box.right; column++)
      sheet[row * FIELD_SIDE + column] = facts;
}

/* What the answer needs of the position before its move. */
static void draft_answer(Library *library, SpotBox box, Answer answer) {
  const Lemma *lemma = library_get(library, answer.lemma);
  Facts *draft = library->draft;
  fill(draft, box, facts_above(lemma->limit));
  for (int row = lemma->bottom; row <= lemma->top; row++)
    memcpy(&draft[spot_at(lemma->left, row)], lemma_row(lemma, row),
           box_width(lemma_box(lemma)) * sizeof(Facts));
  for (int direction = 0; direction < DIRECTIONS; direction++)
    for (int i = -HALF_WINDOW; i <= HALF_WINDOW; i++)
      draft[answer.move + i * direction_steps[direction]] &= ~facts_of_direction(direction);
  draft[answer.move] = (draft[answer.move] & ~(Facts)FACT_LACKED) | FACT_DEFENDED;
}

/* Any defence that is not listed comes before the usual answer. `room` has the counts that a window
 * can reach without the listed spots. */
static void merge_usual(Library *library, SpotBox box, const Lemma *lemma) {
  Facts *room = library->room;
  fill(room, box, FACT_WINDOWS);
  for (const Answer *answer = lemma->answers + 1; answer < lemma->answers + lemma->count;
       answer++) {
    room[answer->defence] |= FACT_DEFENDED;
    for (int direction = 0; direction < DIRECTIONS; direction++)
      for (int i = -HALF_WINDOW; i <= HALF_WINDOW; i++) {
        Facts *facts = &room[answer->defence + i * direction_steps[direction]];
        *facts &= ~facts_of_direction(direction) | facts_lowered(*facts);
      }
  }
  draft_answer(library, box, lemma->answers[0]);
  for (int row = box.bottom; row <= box.top; row++)
    for (int at = spot_at(box.left, row); at <= spot_at(box.right, row); at++) {
      Facts facts = library->draft[at], listed = room[at] & FACT_DEFENDED;
      Facts at_risk = ((facts & room[at] & FACT_WINDOWS) + FACT_WINDOWS) >> 6 & EACH_BYTE;
      library->merged[at] = ((facts | facts_lowered(facts)) & at_risk * FACT_COUNTS) |
                            (facts & (FACT_LACKED | FACT_OWNED)) | listed |
                            (facts & FACT_DEFENDED & ~listed) >> 1;
    }
}

static void merge_defence(Library *library, Spot defence) {
  for (int direction = 0; direction < DIRECTIONS; direction++)
    for (int i = -HALF_WINDOW; i <= HALF_WINDOW; i++) {
      int at = defence + i * direction_steps[direction];
      library->merged[at] |= facts_lowered(library->draft[at]) & facts_of_direction(direction);
    }
}

/* Under the exact rule the defender's stone spoils the windows that end beside it. */
static void spare_windows_beside(Library *library, Spot defence) {
  for (int direction = 0; direction < DIRECTIONS; direction++)
    for (int side = -1; side <= 1; side += 2)
      library->draft[defence + side * (HALF_WINDOW + 1) * direction_steps[direction]] &=
          ~facts_of_direction(direction);
}

/* Merges the answer with this index for all the defences that it serves. */
static void merge_listed(Library *library, SpotBox box, const Lemma *lemma, guint index) {
  Answer answer = lemma->answers[index];
  guint served = 0;
  for (guint i = 1; i < index; i++)
    if (answers_agree(lemma->answers[i], answer))
      return;
  draft_answer(library, box, answer);
  for (guint i = index; i < lemma->count; i++)
    if (answers_agree(lemma->answers[i], answer)) {
      merge_defence(library, lemma->answers[i].defence);
      served++;
    }
  if (library->is_exact && served == 1)
    spare_windows_beside(library, answer.defence);
  for (int row = box.bottom; row <= box.top; row++)
    for (int at = spot_at(box.left, row); at <= spot_at(box.right, row); at++)
      library->merged[at] |= library->draft[at];
}

static SpotBox derive_answers(Library *library, Lemma *lemma) {
  SpotBox box = SPOT_BOX_EMPTY;
  int limit = REACH;
  lemma->weight = 1;
  for (guint i = 0; i < lemma->count; i++) {
    Answer answer = lemma->answers[i];
    const Lemma *child = library_get(library, answer.lemma);
    box = spot_box_with(spot_box_join(box, lemma_box(child)), answer.move, HALF_WINDOW);
    box = i ? spot_box_with(box, answer.defence, HALF_WINDOW + library->is_exact) : box;
    limit = MIN(limit, child->limit - !i);
    lemma->weight = MIN(1e30F, lemma->weight + child->weight);
  }
  lemma->limit = (gint8)MAX(limit, NO_LIMIT);
  merge_usual(library, box, lemma);
  for (guint i = 1; i < lemma->count; i++)
    merge_listed(library, box, lemma, i);
  return box;
}

static SpotBox derive_five(Library *library, Lemma *lemma) {
  int middle = lemma->answers[0].move, step = direction_steps[lemma->turn];
  int end = (HALF_WINDOW + 1) * step;
  SpotBox box = spot_box_with(SPOT_BOX_EMPTY, (Spot)(middle - end), 0);
  box = spot_box_with(box, (Spot)(middle + end), 0);
  lemma->limit = REACH;
  fill(library->merged, box, facts_above(REACH));
  for (int i = -HALF_WINDOW; i <= HALF_WINDOW; i++)
    library->merged[middle + i * step] |= FACT_LACKED;
  library->merged[middle - end] |= library->is_exact ? FACT_OWNED : 0;
  library->merged[middle + end] |= library->is_exact ? FACT_OWNED : 0;
  return box;
}

/* Exchanges the windows of a direction and the next. */
static Facts exchange(Facts facts, int direction) {
  Facts differing = (facts ^ facts >> 8) & facts_of_direction(direction);
  return facts ^ differing ^ differing << 8;
}

static SpotBox derive_mirror(Library *library, Lemma *lemma) {
  const Lemma *model = library_get(library, lemma->answers[0].lemma);
  SpotBox box = SPOT_BOX_EMPTY;
  lemma->limit = model->limit;
  lemma->weight = model->weight;
  for (int row = model->bottom; row <= model->top; row++)
    for (int column = model->left; column <= model->right; column++) {
      Spot spot = library_mirror_spot(library, spot_at(column, row), lemma->turn);
      Facts facts = lemma_forbids(model, spot_at(column, row));
      facts = (lemma->turn ^ lemma->turn >> 1) & 1 ? exchange(facts, 2) : facts;
      library->merged[spot] = lemma->turn & 4 ? exchange(facts, 0) : facts;
      box = spot_box_with(box, spot, 0);
    }
  return box;
}

void condition_derive(Library *library, Lemma *lemma) {
  SpotBox box = lemma->kind == LEMMA_ANSWERS ? derive_answers(library, lemma)
                : lemma->kind == LEMMA_FIVE  ? derive_five(library, lemma)
                                             : derive_mirror(library, lemma);
  lemma->left = (guint8)box.left;
  lemma->right = (guint8)box.right;
  lemma->bottom = (guint8)box.bottom;
  lemma->top = (guint8)box.top;
  Facts *kept = (Facts *)&lemma->answers[lemma->count];
  for (int row = box.bottom; row <= box.top; row++)
    for (Spot spot = spot_at(box.left, row); spot <= spot_at(box.right, row); spot++) {
      Facts facts = *kept++ = library->merged[spot];
      if (facts & FACT_LACKED)
        print_add(&lemma->prints.attacker, spot);
      if (facts & FACT_DEFENDED)
        print_add(&lemma->prints.defender, spot);
    }
}

/* Where a window can be at the lemma's limit, or past it. */
static SpotBox scope_of(const Lemma *lemma, const Survey *survey, const Field *field, int spare) {
  return spot_box_join(lemma_box(lemma), lemma->limit < spare ? field->playable : survey->busy);
}

static Facts join_facts(const Facts *facts, int from, int end) {
  Facts all = 0;
  for (int column = from; column < end; column++)
    all |= facts[column];
  return all;
}

static gboolean holds_now(const Lemma *lemma, const Survey *survey, SpotBox scope) {
  Facts clash = 0, outside = 0;
  for (int row = scope.bottom; row <= scope.top && !clash; row++) {
    const Facts *facts = &survey->at[spot_at(0, row)];
    if (row < lemma->bottom || row > lemma->top) {
      outside |= join_facts(facts, scope.left, scope.right + 1);
      continue;
    }
    const Facts *forbidden = lemma_row(lemma, row);
    for (int column = lemma->left; column <= lemma->right; column++)
      clash |= facts[column] & forbidden[column - lemma->left];
    outside |= join_facts(facts, scope.left, lemma->left) |
               join_facts(facts, lemma->right + 1, scope.right + 1);
  }
  return !clash && !(outside & facts_above(lemma->limit));
}

gboolean condition_holds(const Lemma *lemma, Survey *survey, Spot move, const Field *field) {
  SpotBox scope = scope_of(lemma, survey, field, 0);
  if (move == SPOT_NONE || survey->at[move] & FACT_OWNED)
    return holds_now(lemma, survey, scope);
  if (survey->at[move] & FACT_DEFENDED)
    return FALSE;
  FactsUndo undo;
  survey_put(survey, move, TRUE, &undo);
  gboolean holds = holds_now(lemma, survey, scope);
  survey_take_back(survey, move, &undo);
  return holds;
}

gboolean condition_bears(const Lemma *lemma, const Survey *survey, Spot move, Spot defence) {
  if (defence == move || lemma_forbids(lemma, defence) & FACT_DEFENDED)
    return FALSE;
  for (int direction = 0; direction < DIRECTIONS; direction++)
    for (int i = -HALF_WINDOW, step = direction_steps[direction]; i <= HALF_WINDOW; i++) {
      Spot middle = (Spot)(defence + i * step);
      if (survey->at[middle] & facts_of_direction(direction) &
              facts_lowered(lemma_forbids(lemma, middle)) &&
          ((move - middle) % step || ABS(move - middle) > HALF_WINDOW * step))
        return FALSE;
    }
  return TRUE;
}

static void mark(guint64 *rows, int spot) {
  if (spot >= 0 && spot < SPOTS)
    rows[spot / FIELD_SIDE] |= (guint64)1 << spot % FIELD_SIDE;
}

static void mark_zone(const Lemma *lemma, const Survey *survey, SpotBox scope, guint64 *rows) {
  for (int row = scope.bottom; row <= scope.top; row++)
    for (Spot spot = spot_at(scope.left, row); spot <= spot_at(scope.right, row); spot++) {
      Facts forbidden = lemma_forbids(lemma, spot);
      Facts full = survey->at[spot] & facts_lowered(forbidden);
      if (forbidden & FACT_DEFENDED)
        mark(rows, spot);
      for (; full; full &= full - 1)
        for (int i = -HALF_WINDOW; i <= HALF_WINDOW; i++)
          mark(rows, spot + i * direction_steps[__builtin_ctz(full) / 8]);
    }
}

gboolean condition_zone(const Lemma *lemma, Survey *survey, Spot move, const Field *field,
                        SpotList *zone) {
  guint64 rows[FIELD_SIDE] = {0};
  FactsUndo undo;
  gboolean is_new = !(survey->at[move] & FACT_OWNED);
  if (is_new)
    survey_put(survey, move, TRUE, &undo);
  mark_zone(lemma, survey, scope_of(lemma, survey, field, 1), rows);
  if (is_new)
    survey_take_back(survey, move, &undo);
  mark(rows, move);
  zone->count = 0;
  for (int row = 0; row < FIELD_SIDE; row++)
    for (guint64 spots = rows[row] & field_empty_in_row(field, row); spots; spots &= spots - 1) {
      zone->spots[zone->count] = spot_at(__builtin_ctzll(spots), row);
      if (!spot_box_holds(field->playable, zone->spots[zone->count++]))
        return FALSE;
    }
  return TRUE;
}
