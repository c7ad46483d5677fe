#include "figures/print/galley.h"

#define GUTTER 22.0
#define FIGURE_GAP 11.0
/* What a gap may grow by, so that the columns end level. */
#define MOST_STRETCH 9.0
/* A figure leaves its place in the last columns only to shorten them by this much. */
#define LEAST_GAIN 45.0
/* Less text than this is not worth dividing. */
#define LEAST_COLUMN 50.0
#define TALLEST_COLUMN (PAGE_HEIGHT - 2 * PAGE_MARGIN)

#define NO_SLUG G_MAXUINT

/* A line or a figure. */
typedef struct {
  Scene *scene;
  double gap; /* above it, unless it heads a column */
  gboolean is_figure, leads;
  gboolean holds_next; /* no column ends after it */
  char *bookmark;
} Slug;

struct Galley {
  Typeface face;
  guint columns;
  GArray *slugs;
  guint lines; /* of the open paragraph */
  double gap, tallest;
};

/* What is still to be set: a figure that was put off, and the slugs from `next` on but for a
 * figure that was brought forward. */
typedef struct {
  guint put_off, next, brought_forward;
} Rest;

/* How long the columns of a page are, and whether figures may be put off in them. */
typedef struct {
  double height;
  gboolean floats;
} Band;

static void clear_slug(gpointer data) {
  Slug *slug = data;
  scene_free(slug->scene);
  g_free(slug->bookmark);
}

Galley *galley_new(Typeface face, guint columns) {
  Galley *galley = g_new(Galley, 1);
  *galley =
      (Galley){face, columns, g_array_new(FALSE, FALSE, sizeof(Slug)), .tallest = LEAST_COLUMN};
  g_array_set_clear_func(galley->slugs, clear_slug);
  return galley;
}

void galley_free(Galley *galley) {
  g_array_unref(galley->slugs);
  g_free(galley);
}

Typeface galley_face(const Galley *galley) {
  return galley->face;
}

double galley_width(const Galley *galley) {
  return (FLOW_WIDTH + GUTTER) / galley->columns - GUTTER;
}

static Slug *slug_at(const Galley *galley, guint index) {
  return &g_array_index(galley->slugs, Slug, index);
}

Scene *galley_add_line(Galley *galley, double height) {
  Slug slug = {block_new(galley->face, galley_width(galley)), galley->gap};
  slug.scene->frame.height = height;
  g_array_append_val(galley->slugs, slug);
  galley->gap = 0;
  galley->lines++;
  return slug.scene;
}

/* Neither the first line of a paragraph nor the last stands alone in a column. */
void galley_end_paragraph(Galley *galley, double gap) {
  if (galley->lines > 1) {
    slug_at(galley, galley->slugs->len - galley->lines)->holds_next = TRUE;
    slug_at(galley, galley->slugs->len - 2)->holds_next = TRUE;
  }
  galley->lines = 0;
  galley->gap = gap;
}

void galley_add_figure(Galley *galley, Scene *block, const char *bookmark, gboolean leads) {
  Slug slug = {block, FIGURE_GAP, TRUE, leads, .bookmark = g_strdup(bookmark)};
  g_array_append_val(galley->slugs, slug);
  galley->tallest = MAX(galley->tallest, block->frame.height);
}

/* `above` is NULL at the head of a column. */
static double gap_between(const Slug *above, const Slug *slug) {
  return !above ? 0 : above->is_figure ? FIGURE_GAP : slug->gap;
}

static gboolean is_done(const Galley *galley, Rest rest) {
  return rest.put_off == NO_SLUG && rest.next == galley->slugs->len;
}

static const Slug *last_of(const GPtrArray *column) {
  return column->len ? column->pdata[column->len - 1] : NULL;
}

/* Ends the column with the next figure, if passing some lines on to the next column makes room. */
static gboolean bring_forward(const Galley *galley, Rest *rest, Band band, GPtrArray *column,
                              double *height) {
  Slug *figure = slug_at(galley, rest->next);
  double total = *height + FIGURE_GAP + figure->scene->frame.height;
  guint kept = column->len, next = rest->next;
  while (total > band.height || ((const Slug *)column->pdata[kept - 1])->holds_next) {
    const Slug *line = slug_at(galley, --next);
    if (line->is_figure || kept == 1)
      return FALSE;
    kept--;
    total -= gap_between(column->pdata[kept - 1], line) + line->scene->frame.height;
  }
  g_ptr_array_set_size(column, (int)kept);
  g_ptr_array_add(column, figure);
  *rest = (Rest){NO_SLUG, next, rest->next};
  *height = total;
  return TRUE;
}

/* Takes the slugs of one column from the rest, and returns their height. */
static double fill_column(const Galley *galley, Rest *rest, Band band, GPtrArray *column) {
  double height = 0;
  g_ptr_array_set_size(column, 0);
  if (rest->put_off != NO_SLUG) {
    g_ptr_array_add(column, slug_at(galley, rest->put_off));
    height = slug_at(galley, rest->put_off)->scene->frame.height;
    rest->put_off = NO_SLUG;
  }
  while (rest->next < galley->slugs->len) {
    const Slug *slug = slug_at(galley, rest->next);
    if (rest->next == rest->brought_forward) {
      rest->next++;
      continue;
    }
    if (slug->is_figure && rest->put_off != NO_SLUG)
      break;
    guint end = rest->next;
    double needed = gap_between(last_of(column), slug);
    do
      needed += slug_at(galley, end)->scene->frame.height;
    while (slug_at(galley, end++)->holds_next);
    if (height + needed <= band.height || column->len == 0) {
      height += needed;
      while (rest->next < end)
        g_ptr_array_add(column, slug_at(galley, rest->next++));
    } else if (slug->is_figure && band.floats) {
      if (slug->leads && bring_forward(galley, rest, band, column, &height))
        break;
      rest->put_off = rest->next++;
    } else {
      break;
    }
  }
  return height;
}

/* Fills the columns of a page, and returns the height of the longest. */
static double try_band(const Galley *galley, Rest *rest, Band band) {
  g_autoptr(GPtrArray) column = g_ptr_array_new();
  double longest = 0;
  for (guint i = 0; i < galley->columns; i++) {
    double height = fill_column(galley, rest, band, column);
    longest = MAX(longest, height);
  }
  return longest;
}

/* The shortest columns that hold all the rest; their height is G_MAXDOUBLE if `room` will not do.
 */
static Band least_band(const Galley *galley, Rest rest, double room, gboolean floats) {
  for (int height = (int)LEAST_COLUMN; height < room + 2; height += 2) {
    Rest after = rest;
    Band band = {MIN(height, room), floats};
    if (try_band(galley, &after, band) <= band.height && is_done(galley, after))
      return band;
  }
  return (Band){G_MAXDOUBLE};
}

static Band choose_band(const Galley *galley, Rest rest, double room) {
  Band full = {room, TRUE};
  Rest after = rest;
  try_band(galley, &after, full);
  if (!is_done(galley, after))
    return full;
  Band fixed = least_band(galley, rest, room, FALSE), loose = least_band(galley, rest, room, TRUE);
  Band best = loose.height < fixed.height - LEAST_GAIN ? loose : fixed;
  return best.height <= room ? best : full;
}

/* What each gap grows by, to take up the `slack` at the foot of a column. */
static double stretch_of(const GPtrArray *column, double slack) {
  guint gaps = 0;
  for (guint i = 1; i < column->len; i++)
    gaps += gap_between(column->pdata[i - 1], column->pdata[i]) > 0;
  return gaps > 0 && slack <= gaps * MOST_STRETCH ? slack / gaps : 0;
}

static void set_column(Flow *flow, const GPtrArray *column, Point at, double slack) {
  double stretch = stretch_of(column, slack);
  for (guint i = 0; i < column->len; i++) {
    const Slug *slug = column->pdata[i];
    double gap = gap_between(i ? column->pdata[i - 1] : NULL, slug);
    at.y += gap > 0 ? gap + stretch : 0;
    scene_place(flow_page(flow), slug->scene, at, 1);
    if (slug->bookmark)
      flow_bookmark_at(flow, slug->bookmark, 2, at.y);
    at.y += slug->scene->frame.height;
  }
}

void flow_galley(Flow *flow, const Galley *galley) {
  g_autoptr(GPtrArray) column = g_ptr_array_new();
  for (Rest rest = {NO_SLUG, 0, NO_SLUG}; !is_done(galley, rest);) {
    double room = flow_reserve(flow, galley->tallest);
    room = MIN(room, TALLEST_COLUMN);
    Band band = choose_band(galley, rest, room);
    Rest after = rest;
    double height = try_band(galley, &after, band);
    Rect box = flow_line(flow, height, 0);
    for (guint i = 0; i < galley->columns; i++) {
      double slack = height - fill_column(galley, &rest, band, column);
      /* A last figure with nothing beside it goes to the middle. */
      if (i == 0 && column->len == 1 && last_of(column)->is_figure && is_done(galley, rest))
        box.x += (FLOW_WIDTH - galley_width(galley)) / 2;
      set_column(flow, column, (Point){box.x + i * (galley_width(galley) + GUTTER), box.y}, slack);
    }
    /* On a sheet without pages, this parts one set of columns from the next. */
    if (!is_done(galley, rest))
      flow_space(flow, room - height + 2 * GUTTER);
  }
}
