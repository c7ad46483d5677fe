#include "figures/reply-map.h"

#include <math.h>

#include "base/i18n.h"

#define GAP 4.0
#define TILE_HEIGHT 34.0
#define BAR 3.0
#define LEAST_TILE 46.0
#define MOST_TILE 104.0
#define SYMBOL_ROOM 22.0
#define KEY_HEIGHT 24.0

enum { MOST_TILES = 400 };

/* An Ending, or this for a reply whose games were not all played. */
enum { FATE_UNTESTED = ENDING_KINDS, FATE_KINDS };

static const TextStyle name_style = {15, INK_TEXT, WEIGHT_MEDIUM};

static guint fate_of(const Verification *verification, const Edge *reply) {
  Ending failure = vertex_failure(reply->to, verification->aim);
  return failure == ENDING_WON && !verification->graph->complete ? FATE_UNTESTED : failure;
}

static const char *fate_text(guint fate) {
  const char *texts[] = {[ENDING_WON] = _("the strategy holds"),
                         [ENDING_DRAWN] = _("it can end in a draw"),
                         [ENDING_LOST] = _("it can lose"),
                         [ENDING_SILENT] = _("it can be left without a move"),
                         [FATE_UNTESTED] = _("not tested to the end")};
  return texts[fate];
}

static Ink ink_of(guint fate) {
  return fate == ENDING_WON ? INK_MARK : fate == ENDING_LOST ? INK_FAILURE : INK_MUTED;
}

static void draw_symbol(Scene *scene, Point at, guint fate) {
  Pen pen = pen_line(ink_of(fate), 1.6);
  if (fate == ENDING_WON) {
    Point tick[] = {{at.x - 4.5, at.y}, {at.x - 1.5, at.y + 3.5}, {at.x + 4.5, at.y - 4}};
    scene_path(scene, SHAPE_LINE, tick, G_N_ELEMENTS(tick), pen);
  } else if (fate == ENDING_LOST) {
    scene_line(scene, (Point){at.x - 3, at.y - 3}, (Point){at.x + 3, at.y + 3}, pen);
    scene_line(scene, (Point){at.x - 3, at.y + 3}, (Point){at.x + 3, at.y - 3}, pen);
  } else {
    scene_text(scene, at, (TextStyle){13, INK_MUTED, WEIGHT_BOLD, ALIGN_CENTRE},
               fate == ENDING_DRAWN    ? "½"
               : fate == ENDING_SILENT ? "?"
                                       : "…");
  }
}

/* The part of the finished games after a reply that miss the aim; 0 if they were not counted. */
static double failed_share(const Verification *verification, const Edge *reply) {
  if (!verification_games(verification))
    return 0;
  double games[ENDING_KINDS];
  /* A count may be too large for a double by a bit or two. */
  for (Ending ending = 0; ending < ENDING_KINDS; ending++) {
    long exponent = 0;
    double mantissa = mpz_get_d_2exp(&exponent, reply->to->games[ending]);
    games[ending] = ldexp(mantissa, (int)exponent - MOST_COUNT_BITS / 2);
  }
  double failed = games[ENDING_LOST] + (verification->aim == AIM_WIN ? games[ENDING_DRAWN] : 0);
  return failed > 0 ? failed / (games[ENDING_WON] + games[ENDING_DRAWN] + games[ENDING_LOST]) : 0;
}

static void draw_bar(Scene *scene, Rect track, double share, Ink ink) {
  scene_box(scene, track, track.height / 2, pen_fill(INK_SHADE));
  track.width = MAX(track.height, track.width * share);
  scene_box(scene, track, track.height / 2, pen_fill(ink));
}

static char *describe_reply(const char *name, guint fate, double share) {
  /* Translators: a move, and what becomes of the strategy after it, such as "it can lose". */
  g_autofree char *text = g_strdup_printf(_("After %s: %s"), name, fate_text(fate));
  if (share <= 0)
    return g_steal_pointer(&text);
  /* Neither a few games nor nearly all may read as none or all. */
  int percent = share >= 1 ? 100 : (int)CLAMP(round(100 * share), 1, 99);
  return g_strdup_printf(_("%s; about %d%% of the games fail"), text, percent);
}

static void draw_tile(Scene *scene, Rect box, const char *plain_name,
                      const Verification *verification, guint index) {
  const Edge *reply = &verification_replies(verification)->edges[index];
  guint fate = fate_of(verification, reply);
  double share = failed_share(verification, reply);
  g_autofree char *name = notation_restyle(plain_name, NOTATION_UNICODE);
  TextStyle style = name_style;
  style.room = box.width - SYMBOL_ROOM - 6;
  double taken = MIN(text_width(scene->face, style, name), style.room);
  Point at = {rect_centre(box).x - (taken + 15) / 2, rect_centre(box).y - 2};
  scene_box(scene, rect_inset(box, 0.6), 6, (Pen){INK_PAPER, INK_RULE, 1, fate == ENDING_SILENT});
  scene_text(scene, at, style, name);
  draw_symbol(scene, (Point){at.x + taken + 10, at.y}, fate);
  if (share > 0)
    draw_bar(scene, (Rect){box.x + 7, rect_bottom(box) - 7, box.width - 14, BAR}, share,
             ink_of(fate));
  scene_target(scene, (Target){box, 6, TARGET_NONE, index, describe_reply(name, fate, share)});
}

/* How many replies share each number, if that makes a full table of several rows; else 0. */
static guint natural_columns(const GPtrArray *names) {
  guint columns = 0;
  int last = 0;
  for (guint i = 0; i < names->len; i++) {
    int number = 0, subscript = 0;
    if (!notation_read_pair(names->pdata[i], &number, &subscript))
      return 0;
    if (i > 0 && number != last && !columns)
      columns = i;
    if (columns && number != last && i % columns)
      return 0;
    last = number;
  }
  return columns;
}

static guint choose_columns(const GPtrArray *names, double width) {
  guint natural = natural_columns(names);
  if (natural > 1 && natural * (LEAST_TILE + GAP) <= width + GAP)
    return natural;
  double tile = LEAST_TILE + 12;
  for (guint i = 0; i < names->len; i++)
    tile = MAX(tile, text_width(TYPEFACE_SANS, name_style, names->pdata[i]) + SYMBOL_ROOM + 8);
  guint most = MAX(1, (guint)((width + GAP) / (tile + GAP)));
  guint rows = MAX(1, (names->len + most - 1) / most);
  return MAX(1, (names->len + rows - 1) / rows);
}

/* Returns its bottom. */
static double draw_key(Scene *scene, const guint *counts, double top, double width) {
  TextStyle style = {12.5, INK_MUTED, .room = width - 28};
  Point at = {0, top + KEY_HEIGHT / 2};
  for (guint fate = 0; fate < FATE_KINDS; fate++) {
    if (!counts[fate])
      continue;
    g_autofree char *text = g_strdup_printf("%s: %u", fate_text(fate), counts[fate]);
    double taken = 26 + text_width(scene->face, style, text);
    if (at.x > 0 && at.x + taken > width)
      at = (Point){0, at.y + KEY_HEIGHT};
    draw_symbol(scene, (Point){at.x + 10, at.y}, fate);
    scene_text(scene, (Point){at.x + 26, at.y}, style, text);
    at.x += taken + 18;
  }
  return at.y + KEY_HEIGHT / 2;
}

static double draw_bar_key(Scene *scene, double top, double width) {
  double y = top + KEY_HEIGHT / 2;
  draw_bar(scene, (Rect){0, y - BAR / 2, 20, BAR}, 0.5, INK_MUTED);
  scene_text(scene, (Point){26, y}, (TextStyle){12.5, INK_MUTED, .room = width - 28},
             _("the share of games that fail"));
  return top + KEY_HEIGHT;
}

static double draw_rest(Scene *scene, guint rest, double top, double width) {
  if (!rest)
    return top;
  scene_printf(scene, (Point){0, top + KEY_HEIGHT / 2}, (TextStyle){12.5, INK_MUTED, .room = width},
               ngettext("%u more reply is not shown.", "%u more replies are not shown.", rest),
               rest);
  return top + KEY_HEIGHT;
}

Scene *reply_map_scene(const Verification *verification, double width) {
  const Vertex *replies = verification_replies(verification);
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  guint counts[FATE_KINDS] = {0};
  for (guint i = 0; i < replies->n_edges; i++) {
    counts[fate_of(verification, &replies->edges[i])]++;
    if (i < MOST_TILES)
      g_ptr_array_add(
          names, game_move_name(replies->position->game, replies->edges[i].move, NOTATION_PLAIN));
  }
  Scene *scene = scene_new(TYPEFACE_SANS);
  guint columns = choose_columns(names, width);
  double step = MIN((width + GAP) / columns, MOST_TILE + GAP), bottom = 0;
  for (guint i = 0; i < names->len; i++) {
    guint row = i / columns;
    Rect box = {i % columns * step, row * (TILE_HEIGHT + GAP), step - GAP, TILE_HEIGHT};
    draw_tile(scene, box, names->pdata[i], verification, i);
    bottom = rect_bottom(box) + 2 * GAP;
  }
  bottom = draw_rest(scene, replies->n_edges - names->len, bottom, width);
  bottom = draw_key(scene, counts, bottom, width);
  if (verification_games(verification) && counts[ENDING_LOST] + counts[ENDING_DRAWN] > 0)
    bottom = draw_bar_key(scene, bottom, width);
  scene->frame = (Rect){0, 0, width, bottom};
  return scene;
}
