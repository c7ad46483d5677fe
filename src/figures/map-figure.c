#include "figures/map-figure.h"

#include <math.h>
#include <string.h>

#include "analysis/labelling.h"
#include "base/i18n.h"
#include "figures/map-layout.h"

/* In units of the type size. */
#define LEAST_LETTERED_CELL 1.05
#define LEAST_RULED_CELL 0.45
/* In the window's pixels. */
#define LEAST_BLOCK 3.0
/* The most height of a printed map, in widths. */
#define TALLEST_PRINT 1.3

enum { MOST_ARROWS = 24, MARKS = MAP_CELL_FOUND | MAP_CELL_WRONG };

typedef enum {
  TONE_NONE, /* past the end of a strip */
  TONE_BLANK,
  TONE_UNKNOWN,
  TONE_WINS,
  TONE_LOSES,
  TONE_DRAWS,
  TONE_OVER,
  TONE_MIXED,
} Tone;

typedef struct {
  Scene *scene;
  const MapFigure *figure;
  MapLayout layout;
  gint64 left, top, right, bottom; /* the cells in sight; the last two are past the end */
  gint64 across, down;             /* the cells in a block */
  double line;                     /* the width of a thin one */
  gboolean has_letters, has_mixed;
} Drawing;

static Tone label_tone(MapLabel label) {
  static const Tone tones[] = {TONE_UNKNOWN, TONE_WINS, TONE_LOSES, TONE_DRAWS};
  return label.is_over ? TONE_OVER : tones[label.winner];
}

char *map_label_text(MapLabel label, MapShow show) {
  if (show == MAP_SHOW_GRUNDY)
    return label.grundy == GRUNDY_NONE ? g_strdup("?") : g_strdup_printf("%d", label.grundy);
  if (label.is_over || label.winner == WINNER_UNKNOWN)
    return g_strdup(label.is_over ? "–" : "?");
  if (label.winner == WINNER_DRAW)
    /* Translators: one letter, for a position that is a draw. */
    return g_strdup(C_("drawn position", "D"));
  if (show == MAP_SHOW_WINNER)
    return g_strdup(labelling_letter(label.winner == WINNER_FIRST));
  return label.remoteness == REMOTENESS_NONE ? g_strdup("?")
                                             : g_strdup_printf("%d", label.remoteness);
}

static const char *tone_words(Tone tone) {
  static const char *const words[] = {
      [TONE_BLANK] = N_("not labelled yet"),       [TONE_UNKNOWN] = N_("not proved"),
      [TONE_WINS] = N_("the player to move wins"), [TONE_LOSES] = N_("the player to move loses"),
      [TONE_DRAWS] = N_("a draw in best play"),    [TONE_OVER] = N_("the game is already over")};
  return _(words[tone]);
}

const char *map_label_words(MapLabel label) {
  return tone_words(label_tone(label));
}

static guint flags_of(const MapFigure *figure, gint64 cell) {
  return figure->flags ? figure->flags[cell] : 0;
}

static Tone tone_of(const MapFigure *figure, gint64 cell) {
  return !figure->labels || flags_of(figure, cell) & MAP_CELL_BLANK
             ? TONE_BLANK
             : label_tone(figure->labels[cell]);
}

static Ink tone_ink(Tone tone, gboolean is_print) {
  static const Ink inks[] = {[TONE_UNKNOWN] = INK_SHADE,
                             [TONE_LOSES] = INK_TEXT,
                             [TONE_DRAWS] = INK_SECOND_GHOST,
                             [TONE_OVER] = INK_RULE,
                             [TONE_MIXED] = INK_FIRST_GHOST};
  /* In one ink the grey of rules is that of a draw. */
  return tone == TONE_OVER && is_print ? INK_FIRST_TINT : inks[tone];
}

Ink map_label_print_ink(MapLabel label) {
  return tone_ink(label_tone(label), TRUE);
}

static Rect within(Rect box, Rect sight) {
  double x = MAX(box.x, sight.x), y = MAX(box.y, sight.y);
  return (Rect){x, y, MIN(rect_right(box), rect_right(sight)) - x,
                MIN(rect_bottom(box), rect_bottom(sight)) - y};
}

static void draw_box(const Drawing *drawing, Rect box, double radius, Pen pen) {
  box = within(box, drawing->layout.sight);
  if (box.width > 0 && box.height > 0 && (pen.fill || pen.stroke))
    scene_box(drawing->scene, box, radius, pen);
}

/* A block shows a label only if all its cells have it, and a mark if any has. */
static Ink block_ink(Drawing *drawing, gint64 left, gint64 top) {
  const MapLayout *layout = &drawing->layout;
  Tone tone = TONE_NONE;
  guint flags = 0;
  for (gint64 column = left; column < MIN(left + drawing->across, layout->columns); column++) {
    for (gint64 row = top; row < MIN(top + drawing->down, layout->rows); row++) {
      gint64 cell = map_layout_cell(layout, column, row);
      if (cell < 0)
        break;
      Tone own = tone_of(drawing->figure, cell);
      tone = tone == TONE_NONE || tone == own ? own : TONE_MIXED;
      flags |= flags_of(drawing->figure, cell);
    }
  }
  if (!drawing->has_letters && flags & MARKS)
    return flags & MAP_CELL_WRONG ? INK_FAILURE : INK_MARK;
  if (flags & MAP_CELL_REACHED && (tone == TONE_WINS || tone == TONE_BLANK))
    return INK_FIRST_TINT;
  gboolean is_print = drawing->figure->print_type > 0;
  drawing->has_mixed |= tone == TONE_MIXED;
  /* Without its letter, a win would look blank. */
  return tone_ink(tone == TONE_BLANK && !drawing->has_letters && !is_print ? TONE_UNKNOWN : tone,
                  is_print);
}

static Rect row_box(const Drawing *drawing, gint64 row, gint64 from, gint64 to) {
  const MapLayout *layout = &drawing->layout;
  Rect box = map_layout_box(layout, from, row);
  box.width *=
      (double)(MIN(to, MIN(layout->columns, layout->count - row * layout->columns)) - from);
  box.height *= (double)drawing->down;
  return box;
}

static void draw_grounds(Drawing *drawing) {
  if (!drawing->layout.is_spaced)
    draw_box(drawing, drawing->layout.sight, 0, pen_fill(INK_PAPER));
  for (gint64 row = drawing->top; row < drawing->bottom; row += drawing->down) {
    if (drawing->layout.is_spaced)
      draw_box(drawing, row_box(drawing, row, 0, drawing->right), 0, pen_fill(INK_PAPER));
    gint64 from = drawing->left;
    Ink ink = INK_NONE;
    for (gint64 column = from; column < drawing->right; column += drawing->across) {
      Ink next = block_ink(drawing, column, row);
      if (next == ink)
        continue;
      draw_box(drawing, row_box(drawing, row, from, column), 0, pen_fill(ink));
      from = column;
      ink = next;
    }
    draw_box(drawing, row_box(drawing, row, from, drawing->right), 0, pen_fill(ink));
  }
}

static void draw_rules(const Drawing *drawing) {
  const MapLayout *layout = &drawing->layout;
  Pen thin = pen_line(INK_RULE, 0.8 * drawing->line),
      edge = pen_line(INK_TEXT, 1.4 * drawing->line);
  gboolean is_ruled = MIN(layout->width, layout->height) >= LEAST_RULED_CELL * layout->type;
  for (gint64 row = 0; row < (layout->is_spaced ? layout->rows : 1); row++) {
    Rect box = layout->is_spaced ? row_box(drawing, row, 0, layout->columns) : layout->sight;
    for (gint64 column = drawing->left + 1; is_ruled && column < drawing->right; column++) {
      double x = map_layout_box(layout, column, 0).x;
      if (x < rect_right(box) - 1)
        scene_line(drawing->scene, (Point){x, box.y}, (Point){x, rect_bottom(box)}, thin);
    }
    for (gint64 i = drawing->top + 1; is_ruled && !layout->is_spaced && i < drawing->bottom; i++) {
      double y = map_layout_box(layout, 0, i).y;
      scene_line(drawing->scene, (Point){box.x, y}, (Point){rect_right(box), y}, thin);
    }
    scene_box(drawing->scene, box, drawing->line, edge);
  }
}

static char *name_cell(const MapFigure *figure, gint64 cell) {
  gint64 at[2];
  map_values_at(figure->ranges, figure->range_count, (guint64)cell, at);
  GString *name = g_string_new(NULL);
  for (guint i = 0; i < figure->range_count; i++)
    g_string_append_printf(name, "%s%s = %" G_GINT64_FORMAT, i ? ", " : "", figure->ranges[i].name,
                           at[i]);
  Tone tone = tone_of(figure, cell);
  g_string_append_printf(name, ": %s", tone_words(tone));
  if (tone == TONE_BLANK)
    return g_string_free(name, FALSE);
  MapLabel label = figure->labels[cell];
  if (figure->show == MAP_SHOW_GRUNDY && label.grundy != GRUNDY_NONE)
    g_string_append_printf(name, _("; Grundy value %d"), label.grundy);
  if (figure->show == MAP_SHOW_MOVES && label.remoteness > 0)
    g_string_append_printf(name, _("; moves left: %d"), label.remoteness);
  return g_string_free(name, FALSE);
}

static void draw_cell(const Drawing *drawing, gint64 cell, Rect box) {
  const MapFigure *figure = drawing->figure;
  double side = MIN(box.width, box.height), line = drawing->line;
  Tone tone = tone_of(figure, cell);
  guint flags = flags_of(figure, cell);
  gboolean is_quiet = figure->show == MAP_SHOW_WINNER && tone != TONE_DRAWS && !figure->print_type;
  TextStyle style = {MIN(0.72 * side, MAX(drawing->layout.type, 0.38 * side)),
                     is_quiet ? INK_MUTED : INK_TEXT, .align = ALIGN_CENTRE,
                     .room = 0.88 * box.width};
  if (tone == TONE_LOSES) {
    style.ink = INK_PAPER;
    style.weight = WEIGHT_BOLD;
  }
  if (figure->has_chosen && figure->chosen == (guint64)cell) {
    /* A losing cell stays dark, since a number alone does not say who wins. */
    draw_box(drawing, box, 0.15 * side,
             (Pen){tone == TONE_LOSES ? INK_TEXT : INK_ACCENT, INK_ACCENT, 3 * line});
    style.ink = tone == TONE_LOSES ? INK_PAPER : INK_ON_ACCENT;
    style.weight = WEIGHT_BOLD;
  } else if (flags & MAP_CELL_REACHED && tone != TONE_WINS && tone != TONE_BLANK) {
    draw_box(drawing, rect_inset(box, 1.5 * line), 0, pen_line(INK_FIRST_GHOST, 2 * line));
  }
  if (flags & MARKS)
    draw_box(drawing, rect_inset(box, 1.5 * line), 0.15 * side,
             (Pen){.stroke = flags & MAP_CELL_WRONG ? INK_FAILURE : INK_MARK,
                   .width = 3 * line,
                   .dashed = (flags & MAP_CELL_WRONG) != 0});
  Rect seen = within(box, drawing->layout.sight);
  if (tone != TONE_BLANK && seen.width > 0.8 * box.width && seen.height > 0.8 * box.height) {
    g_autofree char *text = map_label_text(figure->labels[cell], figure->show);
    style.room = strlen(text) > 1 && g_ascii_isdigit(*text) ? style.room : 0;
    scene_text(drawing->scene, rect_centre(box), style, text);
  }
  if (figure->print_type <= 0 && seen.width > 0 && seen.height > 0)
    scene_target(drawing->scene, (Target){seen, 3, TARGET_NONE, cell, name_cell(figure, cell)});
}

static void draw_cells(const Drawing *drawing) {
  const MapLayout *layout = &drawing->layout;
  for (gint64 row = drawing->top; row < drawing->bottom; row++) {
    for (gint64 column = drawing->left; column < drawing->right; column++) {
      gint64 cell = map_layout_cell(layout, column, row);
      Rect box = map_layout_box(layout, column, row);
      if (cell >= 0)
        draw_cell(drawing, cell, box);
      if (cell >= 0 && layout->is_spaced)
        scene_printf(drawing->scene,
                     (Point){rect_centre(box).x, rect_bottom(box) + 0.9 * layout->type},
                     (TextStyle){layout->type, drawing->figure->print_type ? INK_TEXT : INK_MUTED,
                                 .align = ALIGN_CENTRE},
                     "%" G_GINT64_FORMAT, drawing->figure->ranges[0].from + cell);
    }
  }
}

/* The least of 1, 2, 5, 10… that is no less than `cells`. */
static gint64 round_step(double cells) {
  for (gint64 power = 1;; power *= 10)
    for (gint64 times = 1; times <= 5; times = times * 5 / 2)
      if ((double)(power * times) >= cells)
        return power * times;
}

/* A long strip has the first number of each row at its left, and what to add to it below. */
static void draw_axes(const Drawing *drawing) {
  const MapLayout *layout = &drawing->layout;
  const MapFigure *figure = drawing->figure;
  gboolean is_strip = figure->range_count == 1;
  MapRange across = is_strip ? (MapRange){"", 0, 10 * layout->columns - 1} : figure->ranges[0];
  MapRange up = figure->ranges[figure->range_count - 1];
  Rect sight = layout->sight;
  double type = layout->type, foot = rect_bottom(sight) + 1.1 * type;
  TextStyle style = {type, figure->print_type > 0 ? INK_TEXT : INK_MUTED, .align = ALIGN_CENTRE};
  gint64 step = round_step((map_layout_number_width(layout, across) + 0.4 * type) / layout->width);
  for (gint64 i = drawing->left + (step - (across.from + drawing->left) % step) % step;
       i < drawing->right; i += step) {
    double x = rect_centre(map_layout_box(layout, i, 0)).x;
    if (x >= sight.x && x <= rect_right(sight))
      scene_printf(drawing->scene, (Point){x, foot}, style, "%s%" G_GINT64_FORMAT,
                   is_strip ? "+" : "", across.from + i);
  }
  style.align = ALIGN_RIGHT;
  step = round_step((layout->height < type ? 2.5 : 1.2) * type / layout->height);
  gint64 rest = is_strip ? -drawing->top : up.to - drawing->top;
  for (gint64 i = drawing->top + (rest % step + step) % step; i < drawing->bottom; i += step) {
    double y = rect_centre(map_layout_box(layout, 0, i)).y;
    if (y >= sight.y && y <= rect_bottom(sight))
      scene_printf(drawing->scene, (Point){sight.x - 0.6 * type, y}, style, "%" G_GINT64_FORMAT,
                   is_strip ? up.from + i * layout->columns : up.to - i);
  }
  style = (TextStyle){1.15 * type, INK_TEXT, WEIGHT_BOLD, .room = sight.width / 3 + 2 * type};
  scene_text(drawing->scene, (Point){sight.x - 1.3 * type, sight.y - type}, style, up.name);
  gboolean is_short = g_utf8_strlen(across.name, -1) == 1;
  style.align = ALIGN_RIGHT;
  if (!is_strip)
    scene_text(drawing->scene,
               is_short ? (Point){rect_right(sight) + 1.6 * type, rect_bottom(sight) - 0.4 * type}
                        : (Point){rect_right(sight), foot + 1.2 * type},
               style, across.name);
  if (drawing->has_mixed)
    scene_text(drawing->scene, (Point){rect_right(sight), sight.y - type},
               (TextStyle){type, INK_MUTED, .align = ALIGN_RIGHT, .room = 0.8 * sight.width},
               _("Blue-grey blocks hold different labels: zoom in"));
}

void draw_arrow_head(Scene *scene, Point from, Point tip, double size, Ink ink) {
  double angle = atan2(tip.y - from.y, tip.x - from.x);
  Point head[] = {tip,
                  {tip.x - size * cos(angle - 0.42), tip.y - size * sin(angle - 0.42)},
                  {tip.x - size * cos(angle + 0.42), tip.y - size * sin(angle + 0.42)}};
  scene_path(scene, SHAPE_POLYGON, head, G_N_ELEMENTS(head), pen_fill(ink));
}

static Point along(Point from, Point to, double part) {
  return (Point){from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part};
}

/* Narrows `parts` of a line that runs from `start` by `run` to what lies from `low` to `high`. */
static void clip(double parts[2], double start, double run, double low, double high) {
  if (fabs(run) < 1e-9) {
    parts[1] = start < low || start > high ? -1 : parts[1];
    return;
  }
  parts[0] = MAX(parts[0], MIN((low - start) / run, (high - start) / run));
  parts[1] = MIN(parts[1], MAX((low - start) / run, (high - start) / run));
}

static void draw_arrow(const Drawing *drawing, Rect source, Rect goal) {
  Point from = rect_centre(source), to = rect_centre(goal);
  Pen pen = pen_line(INK_ACCENT, 2 * drawing->line);
  double size = CLAMP(0.36 * goal.height, 6 * drawing->line, 11 * drawing->line);
  if (drawing->layout.is_spaced && fabs(from.y - to.y) < 1) {
    double top = source.y - drawing->layout.type * (2.1 - 0.7 * goal.width / fabs(to.x - from.x));
    Point curve[] = {{from.x, source.y}, {from.x, top}, {to.x, top}, {to.x, goal.y - 0.6 * size}};
    scene_path(drawing->scene, SHAPE_CURVE, curve, G_N_ELEMENTS(curve), pen);
    draw_arrow_head(drawing->scene, curve[2], (Point){to.x, goal.y}, 0.8 * size, INK_ACCENT);
    return;
  }
  double cells = MAX(fabs(to.x - from.x) / goal.width, fabs(to.y - from.y) / goal.height);
  double end = 1 - 0.3 / cells, parts[] = {0.35 / cells, end};
  Rect sight = drawing->layout.sight;
  clip(parts, from.x, to.x - from.x, sight.x, rect_right(sight));
  clip(parts, from.y, to.y - from.y, sight.y, rect_bottom(sight));
  if (parts[0] >= parts[1])
    return;
  double shaft = MIN(parts[1], end - 0.7 * size / hypot(to.x - from.x, to.y - from.y));
  scene_line(drawing->scene, along(from, to, parts[0]), along(from, to, MAX(shaft, parts[0])), pen);
  if (parts[1] >= end)
    draw_arrow_head(drawing->scene, from, along(from, to, end), size, INK_ACCENT);
}

static void draw_choice(const Drawing *drawing) {
  const MapFigure *figure = drawing->figure;
  Rect box = map_layout_cell_box(&drawing->layout, figure->chosen);
  for (guint i = 0; i < MIN(figure->arrow_count, MOST_ARROWS); i++)
    if (figure->arrows[i] != figure->chosen)
      draw_arrow(drawing, box, map_layout_cell_box(&drawing->layout, figure->arrows[i]));
  if (!drawing->has_letters)
    draw_box(drawing, rect_inset(box, -3 * drawing->line), 3 * drawing->line,
             pen_line(INK_ACCENT, 2 * drawing->line));
}

Scene *map_figure_scene(const MapFigure *figure, MapView view) {
  MapLayout layout = map_layout(figure, view);
  Drawing drawing = {scene_new(figure->face),
                     figure,
                     layout,
                     .across = 1,
                     .down = 1,
                     .line = figure->print_type > 0 ? 0.45 : 1};
  drawing.scene->frame = (Rect){0, 0, view.width, view.height};
  drawing.has_letters = MIN(layout.width, layout.height) >= LEAST_LETTERED_CELL * layout.type;
  if (figure->print_type <= 0) {
    drawing.across = (gint64)ceil(LEAST_BLOCK / layout.width);
    drawing.down = (gint64)ceil(LEAST_BLOCK / layout.height);
  }
  /* Blocks keep their cells while the map is dragged, so that they do not flicker. */
  Point pan = layout.view.pan;
  drawing.left = (gint64)(pan.x / layout.width) / drawing.across * drawing.across;
  drawing.top = (gint64)(pan.y / layout.pitch) / drawing.down * drawing.down;
  drawing.right = MIN((gint64)ceil((pan.x + layout.sight.width) / layout.width), layout.columns);
  drawing.bottom = MIN((gint64)ceil((pan.y + layout.sight.height) / layout.pitch), layout.rows);
  draw_grounds(&drawing);
  draw_rules(&drawing);
  if (drawing.has_letters)
    draw_cells(&drawing);
  if (!layout.is_spaced)
    draw_axes(&drawing);
  if (figure->has_chosen)
    draw_choice(&drawing);
  return drawing.scene;
}

static MapView print_view(double width) {
  return (MapView){width, TALLEST_PRINT * width};
}

Scene *map_figure_print(const MapFigure *figure, double width) {
  Scene *scene = map_figure_scene(figure, print_view(width));
  scene->frame = scene_ink(scene);
  return scene;
}

gboolean map_figure_prints_labels(const MapFigure *figure, double width) {
  MapLayout layout = map_layout(figure, print_view(width));
  return MIN(layout.width, layout.height) >= LEAST_LETTERED_CELL * layout.type;
}
