#include "games/gomoku/check/conditions.h"

#include <string.h>

/* A condition while it is worked on. Only the cells within the deriver's box count. */
typedef struct {
  Bits beyond;
  Bits cells[SPAN * SPAN];
} Sheet;

struct Deriver {
  const Certificate *certificate;
  Condition *const *known;
  Bounds box;
  gboolean has_clash;
  Site clash;
  Sheet sum, part, reach;
};

static Bits *cell(Sheet *sheet, int x, int y) {
  return &sheet->cells[(y + RIM) * SPAN + x + RIM];
}

/* The cell `steps` away from a site in a direction. */
static Bits *along(Sheet *sheet, Site site, int direction, int steps) {
  return cell(sheet, site.x + steps * step_x[direction], site.y + steps * step_y[direction]);
}

static Bits window(int direction) {
  return (Bits)COUNTS << (8 * direction);
}

/* The counts from which one more stone leads to these. */
static Bits one_less(Bits bits) {
  return (bits & ALL_COUNTS) >> 1 & ALL_COUNTS;
}

static gsize width(Bounds box) {
  return (gsize)(box.right + 1 - box.left);
}

static gsize bytes_for(Bounds box) {
  return sizeof(Condition) + sizeof(Bits) * width(box) * (gsize)(box.top + 1 - box.bottom);
}

Bits condition_forbids(const Condition *condition, int x, int y) {
  Bounds box = condition->box;
  if (x < box.left || x > box.right || y < box.bottom || y > box.top)
    return condition->beyond;
  return condition->within[(gsize)(y - box.bottom) * width(box) + (gsize)(x - box.left)];
}

static void include(Bounds *box, int x, int y, int margin) {
  *box = (Bounds){MIN(box->left, x - margin), MAX(box->right, x + margin),
                  MIN(box->bottom, y - margin), MAX(box->top, y + margin)};
}

static void fill(Sheet *sheet, Bounds box, Bits bits) {
  sheet->beyond = bits;
  for (int y = box.bottom; y <= box.top; y++)
    for (Bits *at = cell(sheet, box.left, y); at <= cell(sheet, box.right, y); at++)
      *at = bits;
}

static void refuse_if(Deriver *deriver, Bits clash, Site site) {
  if (clash && !deriver->has_clash)
    deriver->clash = site;
  deriver->has_clash |= clash != 0;
}

/* Rule 1: the attacker has five, and the defender has not. */
static void derive_five(Deriver *deriver, const Claim *lemma) {
  Site middle = lemma->middle;
  include(&deriver->box, middle.x, middle.y, RIM);
  fill(&deriver->sum, deriver->box, (1U << 5) * EACH_WINDOW);
  for (int i = -2; i <= 2; i++)
    *along(&deriver->sum, middle, lemma->turn, i) |= NOT_ATTACKERS;
  for (int i = -3; i <= 3 && deriver->certificate->is_exact; i += 6)
    *along(&deriver->sum, middle, lemma->turn, i) |= ATTACKERS;
}

static Bits mirror_bits(Bits bits, int symmetry) {
  static const int images[8][4] = {{0, 1, 2, 3}, {0, 1, 3, 2}, {0, 1, 3, 2}, {0, 1, 2, 3},
                                   {1, 0, 2, 3}, {1, 0, 3, 2}, {1, 0, 3, 2}, {1, 0, 2, 3}};
  Bits image = bits & ~(Bits)ALL_COUNTS;
  for (int direction = 0; direction < 4; direction++)
    image |= (bits >> (8 * direction) & COUNTS) << (8 * images[symmetry][direction]);
  return image;
}

/* Rule 2: the game looks the same in a mirror. */
static void derive_mirror(Deriver *deriver, const Claim *lemma) {
  const Condition *model = deriver->known[certificate_reply(deriver->certificate, lemma, 0)->lemma];
  deriver->sum.beyond = mirror_bits(model->beyond, lemma->turn);
  for (int y = model->box.bottom; y <= model->box.top; y++)
    for (int x = model->box.left; x <= model->box.right; x++) {
      int to_x = x, to_y = y;
      certificate_mirror(deriver->certificate, lemma->turn, &to_x, &to_y);
      include(&deriver->box, to_x, to_y, 0);
      *cell(&deriver->sum, to_x, to_y) = mirror_bits(condition_forbids(model, x, y), lemma->turn);
    }
}

/* Rule 3: what a reply forbids before its move. It goes to `part`. */
static void derive_move(Deriver *deriver, const Reply *reply) {
  const Condition *after = deriver->known[reply->lemma];
  Bounds box = after->box;
  fill(&deriver->part, deriver->box, after->beyond);
  for (int y = box.bottom; y <= box.top; y++)
    memcpy(cell(&deriver->part, box.left, y), after->within + (gsize)(y - box.bottom) * width(box),
           width(box) * sizeof(Bits));
  for (int direction = 0; direction < 4; direction++)
    for (int i = -2; i <= 2; i++)
      *along(&deriver->part, reply->move, direction, i) &= ~window(direction);
  Bits *move = cell(&deriver->part, reply->move.x, reply->move.y);
  refuse_if(deriver, *move & ATTACKERS, reply->move);
  *move = (*move & ~(Bits)NOT_ATTACKERS) | DEFENDERS;
}

/* Rule 4: a listed defence comes before its reply. In `reach` go the listed cells, and the counts
 * that each window can have without them. */
static void derive_listed(Deriver *deriver, const Reply *reply) {
  Sheet *sum = &deriver->sum, *part = &deriver->part, *reach = &deriver->reach;
  derive_move(deriver, reply);
  for (guint n = 0; n < reply->count; n++) {
    Site at = certificate_defence(deriver->certificate, reply, n);
    refuse_if(deriver, (*cell(part, at.x, at.y) | *cell(reach, at.x, at.y)) & DEFENDERS, at);
    *cell(reach, at.x, at.y) |= DEFENDERS;
    for (int direction = 0; direction < 4; direction++) {
      for (int i = -2; i <= 2; i++) {
        Bits *counts = along(reach, at, direction, i);
        *counts &= one_less(*counts) | ~window(direction);
        *along(sum, at, direction, i) |=
            one_less(*along(part, at, direction, i)) & window(direction);
      }
      for (int i = -3; i <= 3 && deriver->certificate->is_exact && reply->count == 1; i += 6)
        *along(part, at, direction, i) &= ~window(direction);
    }
  }
  sum->beyond |= part->beyond;
  for (int y = deriver->box.bottom; y <= deriver->box.top; y++)
    for (int x = deriver->box.left; x <= deriver->box.right; x++)
      *cell(sum, x, y) |= *cell(part, x, y);
}

/* Rule 5, for one cell: any other defence comes before the usual reply, which forbids `usual`. */
static Bits before_unlisted(Bits usual, Bits reach) {
  /* Adding carries into bit 6 of each byte that has a forbidden count within reach. */
  Bits at_risk = (((usual & reach & ALL_COUNTS) + ALL_COUNTS) >> 6 & EACH_WINDOW) * COUNTS;
  Bits needs_stone = usual & ~reach & DEFENDERS ? NOT_ATTACKERS : 0;
  return ((usual | one_less(usual)) & at_risk) | (usual & (NOT_ATTACKERS | ATTACKERS)) |
         (reach & DEFENDERS) | needs_stone;
}

static void include_reply(Deriver *deriver, const Reply *reply) {
  Bounds after = deriver->known[reply->lemma]->box;
  include(&deriver->box, after.left, after.bottom, 0);
  include(&deriver->box, after.right, after.top, 0);
  include(&deriver->box, reply->move.x, reply->move.y, 2);
  for (guint n = 0; n < reply->count; n++) {
    Site defence = certificate_defence(deriver->certificate, reply, n);
    include(&deriver->box, defence.x, defence.y, deriver->certificate->is_exact ? 3 : 2);
  }
}

static void derive_replies(Deriver *deriver, const Claim *lemma) {
  const Reply *replies = certificate_reply(deriver->certificate, lemma, 0);
  for (guint i = 0; i < lemma->count; i++)
    include_reply(deriver, &replies[i]);
  fill(&deriver->sum, deriver->box, 0);
  fill(&deriver->reach, deriver->box, ALL_COUNTS);
  for (guint i = 1; i < lemma->count; i++)
    derive_listed(deriver, &replies[i]);
  derive_move(deriver, &replies[0]);
  deriver->sum.beyond |= before_unlisted(deriver->part.beyond, ALL_COUNTS);
  for (int y = deriver->box.bottom; y <= deriver->box.top; y++)
    for (int x = deriver->box.left; x <= deriver->box.right; x++)
      *cell(&deriver->sum, x, y) |=
          before_unlisted(*cell(&deriver->part, x, y), *cell(&deriver->reach, x, y));
}

static void begin(Deriver *deriver) {
  deriver->box = (Bounds){SPAN, -SPAN, SPAN, -SPAN};
  deriver->has_clash = FALSE;
}

static Condition *finish(Deriver *deriver, Sheet *sheet, Site *clash) {
  Bounds box = deriver->box;
  *clash = deriver->clash;
  if (deriver->has_clash)
    return NULL;
  Condition *condition = g_malloc(bytes_for(box));
  *condition = (Condition){box, sheet->beyond};
  for (int y = box.bottom; y <= box.top; y++)
    memcpy(condition->within + (gsize)(y - box.bottom) * width(box), cell(sheet, box.left, y),
           width(box) * sizeof(Bits));
  return condition;
}

Condition *condition_of_lemma(Deriver *deriver, const Claim *lemma, Site *clash) {
  begin(deriver);
  if (lemma->kind == CLAIM_FIVE)
    derive_five(deriver, lemma);
  else if (lemma->kind == CLAIM_MIRROR)
    derive_mirror(deriver, lemma);
  else
    derive_replies(deriver, lemma);
  return finish(deriver, &deriver->sum, clash);
}

Condition *condition_of_reply(Deriver *deriver, const Reply *reply, Site *clash) {
  begin(deriver);
  include_reply(deriver, reply);
  derive_move(deriver, reply);
  return finish(deriver, &deriver->part, clash);
}

gsize condition_bytes(const Condition *condition) {
  return bytes_for(condition->box);
}

Deriver *deriver_new(const Certificate *certificate, Condition *const *known) {
  Deriver *deriver = g_new0(Deriver, 1);
  deriver->certificate = certificate;
  deriver->known = known;
  return deriver;
}
