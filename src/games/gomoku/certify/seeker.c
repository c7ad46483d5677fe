#include "games/gomoku/certify/seeker.h"

#include "games/gomoku/certify/condition.h"

enum { FEW_STONES = 7 }; /* with more, mirrors are seldom of use */

#define MOST_BYTES ((gsize)MIN(G_MAXSIZE / 4, (guint64)30 << 30)) /* places must fit in 32 bits */

void seeker_reserve(Seeker *seeker, gsize memory) {
  seeker->memory = MIN(memory, MOST_BYTES);
  seeker->library = library_new(&seeker->scout.field, seeker->memory);
  seeker->tree = arena_new(seeker->memory);
  recall_init(&seeker->recall);
}

void seeker_forget(Seeker *seeker) {
  g_clear_pointer(&seeker->library, library_free);
  arena_clear(&seeker->tree);
  recall_clear(&seeker->recall);
}

static guint32 scatter(guint32 number) {
  guint64 word = (number + 1) * 0x9e3779b97f4a7c15U;
  return (guint32)((word ^ word >> 29) * 0xbf58476d1ce4e5b9U >> 32);
}

static guint32 theme_in_mirror(const Seeker *seeker, int symmetry) {
  const Field *field = &seeker->scout.field;
  guint32 theme = 0;
  for (guint i = 0; i < field->stone_count; i++)
    if (field->stones[i] % 2 == seeker->scout.attacker)
      theme ^= scatter(library_mirror_spot(seeker->library, field->stones[i] / 2, symmetry));
  return theme;
}

static void add_print(Seeker *seeker, Spot spot, gboolean is_attackers) {
  print_add(is_attackers ? &seeker->prints.attacker : &seeker->prints.defender, spot);
}

void seeker_begin(Seeker *seeker, Player attacker) {
  const Field *field = &seeker->scout.field;
  seeker->scout.attacker = attacker;
  survey_reset(&seeker->survey, field, attacker);
  seeker->theme = theme_in_mirror(seeker, 0);
  seeker->prints = (Prints){0};
  for (guint i = 0; i < field->stone_count; i++)
    add_print(seeker, field->stones[i] / 2, field->stones[i] % 2 == attacker);
}

static gboolean blocks_five(const Survey *survey, Spot spot) {
  Facts all = 0;
  for (int direction = 0; direction < DIRECTIONS; direction++)
    for (int i = -HALF_WINDOW; i <= HALF_WINDOW; i++)
      all |= survey->at[spot + i * direction_steps[direction]] & facts_of_direction(direction);
  return (all & facts_above(REACH - 1)) != 0;
}

void seeker_play(Seeker *seeker, Spot spot, gboolean is_attackers, SeekerUndo *undo) {
  Player attacker = seeker->scout.attacker;
  field_play(&seeker->scout.field, spot, is_attackers ? attacker : player_other(attacker));
  undo->prints = seeker->prints;
  undo->theme = seeker->theme;
  if (spot == SPOT_NONE)
    return;
  if (is_attackers && !blocks_five(&seeker->survey, spot))
    seeker->theme ^= scatter(spot);
  add_print(seeker, spot, is_attackers);
  survey_put(&seeker->survey, spot, is_attackers, &undo->facts);
}

void seeker_take_back(Seeker *seeker, const SeekerUndo *undo) {
  Field *field = &seeker->scout.field;
  Spot spot = field->plies[field->ply_count - 1].spot;
  field_take_back(field);
  seeker->prints = undo->prints;
  seeker->theme = undo->theme;
  if (spot != SPOT_NONE)
    survey_take_back(&seeker->survey, spot, &undo->facts);
}

gboolean seeker_accepts(Seeker *seeker, Answer answer, int need) {
  if (!answer.lemma)
    return FALSE;
  const Lemma *lemma = library_get(seeker->library, answer.lemma);
  Prints prints = seeker->prints;
  if (answer.move != SPOT_NONE)
    print_add(&prints.attacker, answer.move);
  return lemma->limit >= need && prints_allow(&lemma->prints, &prints) &&
         condition_holds(lemma, &seeker->survey, answer.move, &seeker->scout.field);
}

static Spot spot_before(const Seeker *seeker, int plies) {
  const Field *field = &seeker->scout.field;
  return field->ply_count >= plies ? field->plies[field->ply_count - plies].spot : SPOT_NONE;
}

static guint32 cue_of_last_moves(const Seeker *seeker) {
  return scatter(SPOTS * (1U + spot_before(seeker, 2)) + spot_before(seeker, 1));
}

static gboolean is_better(const Library *library, const Memory *memory, Answer best) {
  if (!best.lemma)
    return TRUE;
  const Lemma *rival = library_get(library, best.lemma);
  return memory->limit != rival->limit
             ? memory->limit > rival->limit
             : library_get(library, memory->answer.lemma)->weight < rival->weight;
}

static Answer recall_by(Seeker *seeker, guint32 cue, int need, guint32 since, Answer best) {
  const GArray *memories = recall_get(&seeker->recall, cue);
  Spot defence = spot_before(seeker, 1);
  for (guint i = memories ? memories->len : 0; i-- > 0;) {
    const Memory *memory = &g_array_index(memories, Memory, i);
    if (memory->time <= since)
      break;
    if (memory->limit < need)
      continue;
    if (prints_allow(&memory->prints, &seeker->prints) &&
        is_better(seeker->library, memory, best) && seeker_accepts(seeker, memory->answer, need))
      best = memory->answer;
    if (best.move == SPOT_NONE && cue == seeker->theme && memory->answer.defence == defence)
      best.move = memory->answer.move;
  }
  return best;
}

Answer seeker_recall(Seeker *seeker, int need, guint32 since) {
  Answer best = recall_by(seeker, seeker->theme, need, since, (Answer){0});
  return best.lemma ? best : recall_by(seeker, cue_of_last_moves(seeker), need, since, best);
}

void seeker_remember(Seeker *seeker, Answer answer) {
  Library *library = seeker->library;
  answer.defence = spot_before(seeker, 1);
  recall_add(&seeker->recall, library, seeker->theme, answer);
  recall_add(&seeker->recall, library, cue_of_last_moves(seeker), answer);
  for (int symmetry = 1; symmetry < SYMMETRIES && seeker->scout.field.stone_count < FEW_STONES;
       symmetry++)
    recall_add(&seeker->recall, library, theme_in_mirror(seeker, symmetry),
               library_mirror_answer(library, answer, symmetry));
}

/* The answer that makes five on `spot`. */
static Answer answer_by_five(Seeker *seeker, Spot spot) {
  const Field *field = &seeker->scout.field;
  Player attacker = seeker->scout.attacker;
  int direction = 0;
  while (field->patterns->shape[field_view(field, spot, direction, attacker)] != SHAPE_FIVE)
    direction++;
  guint64 own = field->lines[direction][spot_line(spot, direction)].stones[attacker];
  int before = 0;
  while (before < REACH && own >> (spot_bit(spot, direction) - before - 1) & 1)
    before++;
  Answer five = {.move = (Spot)(spot + (HALF_WINDOW - before) * direction_steps[direction])};
  return (Answer){library_add(seeker->library, LEMMA_FIVE, direction, &five, 1), spot};
}

static Answer answer_from(Seeker *seeker, const Spot *spots, guint length) {
  if (length == 1)
    return answer_by_five(seeker, spots[0]);
  Field *field = &seeker->scout.field;
  field_flip(field, spots[0], seeker->scout.attacker);
  Answer answers[] = {answer_by_five(seeker, spots[1]), answer_from(seeker, spots + 2, length - 2)};
  field_flip(field, spots[0], seeker->scout.attacker);
  answers[1].defence = spots[1];
  return (Answer){library_add(seeker->library, LEMMA_ANSWERS, 0, answers, 2), spots[0]};
}

Answer seeker_answer_by_fours(Seeker *seeker, const FourChain *chain) {
  return answer_from(seeker, chain->spots, chain->length);
}

static gboolean has_symmetry(const Seeker *seeker, int symmetry) {
  const Field *field = &seeker->scout.field;
  Stone mirrored[FEW_STONES];
  for (guint i = 0; i < field->stone_count; i++)
    mirrored[i] = (Stone)(2 * library_mirror_spot(seeker->library, field->stones[i] / 2, symmetry) +
                          field->stones[i] % 2);
  return field_has_exactly(field, mirrored, field->stone_count);
}

gboolean seeker_is_novel(const Seeker *seeker, Spot spot, const Edge *others, guint count) {
  for (int symmetry = 1; symmetry < SYMMETRIES && seeker->scout.field.stone_count < FEW_STONES;
       symmetry++)
    if (edges_hold(others, count, library_mirror_spot(seeker->library, spot, symmetry)) &&
        has_symmetry(seeker, symmetry))
      return FALSE;
  return TRUE;
}
