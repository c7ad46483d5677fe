#include "figures/map-legend.h"

#include <math.h>

#include "analysis/labelling.h"
#include "base/i18n.h"
#include "figures/style.h"

#define SWATCH 15.0
#define LINE_HEIGHT 19.0
#define GAP 12.0

static const TextStyle words = {12, INK_MUTED};

Ink map_cell_fill(MapLabel label) {
  static const Ink fills[] = {[WINNER_UNKNOWN] = INK_SECOND_TINT,
                              [WINNER_FIRST] = INK_NONE,
                              [WINNER_SECOND] = INK_TEXT,
                              [WINNER_DRAW] = INK_RULE};
  return label.is_over && label.winner == WINNER_SECOND ? INK_MUTED : fills[label.winner];
}

const char *map_cell_letter(Winner winner) {
  if (winner == WINNER_UNKNOWN)
    return "?";
  return winner == WINNER_DRAW ? C_("letter of a drawn start", "D")
                               : labelling_letter(winner == WINNER_FIRST);
}

/* The rim sets it off from a filled cell. */
void map_cell_draw_found(Scene *scene, Rect cell) {
  double radius = CLAMP(0.14 * cell.width, 3.2, 5.5), inset = radius + 0.04 * cell.width;
  scene_circle(scene, (Point){rect_right(cell) - inset, rect_bottom(cell) - inset}, radius,
               (Pen){INK_MARK, INK_PAPER, 1});
}

void map_cell_draw_failure(Scene *scene, Rect cell) {
  double radius = MAX(0.62 * cell.width, 7);
  scene_circle(scene, rect_centre(cell), radius, pen_line(INK_PAPER, 4.5));
  scene_circle(scene, rect_centre(cell), radius, pen_line(INK_FAILURE, 2.5));
}

typedef struct {
  Scene *scene;
  Point next;
} Flow;

static Point take_room(Flow *flow, double width) {
  if (flow->next.x > 1 && flow->next.x + width > flow->scene->frame.width)
    flow->next = (Point){1, flow->next.y + LINE_HEIGHT};
  Point at = flow->next;
  flow->next.x += width + GAP;
  return at;
}

/* Returns the room for its sign. */
static Rect add_entry(Flow *flow, const char *text) {
  Point at = take_room(flow, SWATCH + 5 + text_width(flow->scene->face, words, text));
  scene_text(flow->scene, (Point){at.x + SWATCH + 5, at.y}, words, text);
  return (Rect){round(at.x), at.y - SWATCH / 2, SWATCH, SWATCH};
}

static Rect add_cell(Flow *flow, Ink fill, const char *text) {
  Rect cell = add_entry(flow, text);
  scene_box(flow->scene, cell, 0, (Pen){fill == INK_NONE ? INK_PAPER : fill, INK_FAINT, 0.6});
  return cell;
}

static void add_label(Flow *flow, Winner winner, gboolean has_letter, const char *text) {
  Rect cell = add_cell(flow, map_cell_fill((MapLabel){.winner = winner}), text);
  TextStyle style = {10, winner == WINNER_SECOND ? INK_PAPER : INK_TEXT, .align = ALIGN_CENTRE};
  if (has_letter)
    scene_text(flow->scene, rect_centre(cell), style, map_cell_letter(winner));
}

Scene *map_legend_scene(const MapLegend *legend, double width) {
  Scene *scene = scene_new(TYPEFACE_SANS);
  Flow flow = {scene, {1, LINE_HEIGHT / 2}};
  scene->frame.width = width;
  g_auto(GStrv) lines = text_wrap(scene->face, words, legend->lead, MAX(width - 1, SWATCH));
  for (char **line = lines; *line; line++)
    scene_text(scene, take_room(&flow, text_width(scene->face, words, *line)), words, *line);
  add_label(&flow, WINNER_FIRST, legend->has_letters, C_("the player to move", "wins"));
  add_label(&flow, WINNER_SECOND, legend->has_letters, C_("the player to move", "loses"));
  if (legend->has_draws)
    add_label(&flow, WINNER_DRAW, legend->has_letters, C_("the player to move", "draws"));
  g_autofree char *unknown = g_strdup_printf(_("not proved: %u"), legend->unknown);
  if (legend->unknown > 0)
    add_label(&flow, WINNER_UNKNOWN, TRUE, unknown);
  if (legend->has_finished) {
    Ink fill = map_cell_fill((MapLabel){.winner = WINNER_SECOND, .is_over = TRUE});
    draw_corner(scene, rect_inset(add_cell(&flow, fill, _("game over")), 1.5), INK_PAPER);
  }
  if (legend->has_moves)
    add_cell(&flow, INK_REACHED_CELL, _("one move away"));
  if (legend->has_blocks)
    add_cell(&flow, INK_MIXED_CELLS, _("mixed, from afar"));
  if (legend->has_found)
    map_cell_draw_found(scene, add_cell(&flow, INK_NONE, C_("a start on a map", "found")));
  if (legend->has_failure)
    map_cell_draw_failure(scene, rect_inset(add_entry(&flow, _("the guess fails")), 2));
  scene->frame.height = flow.next.y + LINE_HEIGHT / 2;
  return scene;
}
