#include "games/gomoku/formats/sgf-grid.h"

#include <string.h>

#include "games/gomoku/rules.h"
#include "record/sgf-value.h"

/* How many places, joined by a colon, a value of the property may begin with. */
static int count_places(const char *id) {
  return sgf_id_is_among(id, "B W LB")                                         ? 1
         : sgf_id_is_among(id, "AB AW AE CR SQ TR MA SL XH DD VW TB TW AR LN") ? 2
                                                                               : 0;
}

gboolean sgf_point_read(const char *value, Cell *point) {
  value += strspn(value, " \t\n");
  if (!g_ascii_isalpha(value[0]) || !g_ascii_isalpha(value[1]) || g_ascii_isalnum(value[2]))
    return FALSE;
  *point = (Cell){g_ascii_tolower(value[0]) - 'a', g_ascii_tolower(value[1]) - 'a'};
  return TRUE;
}

static gboolean has_point(const SgfGrid *grid, Cell point) {
  return gomoku_has_cell(&(GomokuSettings){.size = grid->size}, point);
}

static char *name_of_point(const SgfGrid *grid, const char *place) {
  Cell point;
  if (strlen(place) != 2 || !sgf_point_read(place, &point) ||
      !(grid->has_no_edges || has_point(grid, point)))
    return NULL;
  return gomoku_cell_name(
      (Cell){grid->corner.column + point.column, grid->corner.row + grid->size - 1 - point.row});
}

static gboolean read_cell(const char *name, Cell *cell) {
  return gomoku_cell_read(name, cell) &&
         gomoku_has_cell(&(GomokuSettings){.size = GOMOKU_UNBOUNDED}, *cell);
}

static char *point_of_name(const SgfGrid *grid, const char *place) {
  Cell cell;
  if (!read_cell(place, &cell))
    return NULL;
  Cell point = {cell.column - grid->corner.column, grid->corner.row + grid->size - 1 - cell.row};
  return has_point(grid, point) ? g_strdup_printf("%c%c", 'a' + point.column, 'a' + point.row)
                                : NULL;
}

static char *respell(const SgfSpelling *spelling, const char *id, const char *value) {
  const SgfGrid *grid = (const SgfGrid *)spelling;
  int count = count_places(id);
  if (count == 0)
    return g_strdup(value);
  g_auto(GStrv) parts = g_strsplit(value, ":", 2);
  for (int i = 0; i < count && parts[i]; i++) {
    g_autofree char *place = g_strstrip(g_strdup(parts[i]));
    char *rewritten = grid->is_writing ? point_of_name(grid, place) : name_of_point(grid, place);
    if (rewritten) {
      g_free(parts[i]);
      parts[i] = rewritten;
    }
  }
  return g_strjoinv(":", parts);
}

SgfSpelling *sgf_grid_spelling(SgfGrid grid) {
  grid.spelling = (SgfSpelling){SGF_GAME_FIVE_IN_A_ROW, "SZ XO", respell};
  return g_memdup2(&grid, sizeof grid);
}

typedef struct {
  Cell least, most;
} Extent;

static void include_cell(Extent *extent, Cell cell) {
  extent->least = (Cell){MIN(extent->least.column, cell.column), MIN(extent->least.row, cell.row)};
  extent->most = (Cell){MAX(extent->most.column, cell.column), MAX(extent->most.row, cell.row)};
}

static void include_property(Extent *extent, const Property *property) {
  int count = count_places(property->id);
  for (char **value = property->values; count && *value; value++) {
    g_auto(GStrv) parts = g_strsplit(*value, ":", 2);
    Cell cell;
    for (int i = 0; i < count && parts[i]; i++)
      if (read_cell(parts[i], &cell))
        include_cell(extent, cell);
  }
}

static Extent extent_of(const Record *record) {
  Extent extent = {{G_MAXINT, G_MAXINT}, {G_MININT, G_MININT}};
  gomoku_extent(record->root->position, &extent.least, &extent.most);
  for (const Node *node = record->root; node; node = node_next_in(node, record->root)) {
    if (node->move != MOVE_NONE)
      include_cell(&extent, gomoku_cell(node->move));
    for (guint i = 0; node->properties && i < node->properties->len; i++)
      include_property(&extent, &g_array_index(node->properties, Property, i));
  }
  return extent;
}

/* Its size is 0 if no grid holds the record. */
static SgfGrid grid_of(const Record *record) {
  if (gomoku_settings(record->game)->size != GOMOKU_UNBOUNDED)
    return (SgfGrid){.size = gomoku_settings(record->game)->size};
  Extent extent = extent_of(record);
  /* Where it can, a cell keeps its name in other programs too. */
  int reach = MAX(extent.most.column, extent.most.row) + 1;
  if (MIN(extent.least.column, extent.least.row) >= 0 && reach <= CELL_NAME_MOST_SIDE)
    return (SgfGrid){.size = MAX(reach, SGF_GRID_USUAL_SIZE)};
  int width = extent.most.column - extent.least.column + 1;
  int height = extent.most.row - extent.least.row + 1;
  int size = MAX(MAX(width, height), SGF_GRID_USUAL_SIZE);
  if (size > CELL_NAME_MOST_SIDE)
    return (SgfGrid){0};
  return (SgfGrid){
      .size = size,
      .corner = {extent.least.column - (size - width) / 2, extent.least.row - (size - height) / 2}};
}

SgfSpelling *sgf_write_root(const Record *record, GString *root) {
  SgfGrid grid = grid_of(record);
  if (!grid.size)
    return NULL;
  g_string_append_printf(root, "SZ[%d]", grid.size);
  if (grid.corner.column || grid.corner.row) {
    g_autofree char *name = gomoku_cell_name(grid.corner);
    g_string_append_printf(root, "XO[%s]", name);
  }
  grid.is_writing = TRUE;
  return sgf_grid_spelling(grid);
}
