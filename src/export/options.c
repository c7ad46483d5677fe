#include "export/options.h"

#include "base/audience.h"
#include "base/i18n.h"
#include "export/entry.h"
#include "export/export.h"
#include "figures/print/diagram.h"
#include "figures/print/handbook-pages.h"
#include "figures/print/sequence.h"
#include "figures/print/table.h"
#include "figures/print/tree.h"
#include "figures/print/worksheet.h"
#include "language-words.h"

#define FIELD(name) G_STRUCT_OFFSET(PrintOptions, name)
#define WORDS(...) ((const OptionWord[]){__VA_ARGS__, {NULL}})

static const char *unless(gboolean holds, const char *reason) {
  return holds ? NULL : reason;
}

static const char *of_game(gboolean has_it) {
  return unless(has_it, _("This game has nothing of the kind."));
}

static gboolean shows(const Game *game, Shows what) {
  return (game->entry->shows & what) != 0;
}

static const char *needs_picture(const PrintOptions *options, const Game *game) {
  return unless(!format_is_table(options->format),
                _("CSV and LaTeX tabular hold the cells alone."));
}

static const char *needs_width(const PrintOptions *options, const Game *game) {
  return options->format == FORMAT_CSV ? needs_picture(options, game) : NULL;
}

static const char *needs_typeface(const PrintOptions *options, const Game *game) {
  return options->format == FORMAT_TIKZ ? _("TikZ takes the typeface of the document around it.")
                                        : needs_picture(options, game);
}

static const char *needs_pixels(const PrintOptions *options, const Game *game) {
  return unless(options->format == FORMAT_PNG, _("Only a PNG image has pixels."));
}

static gboolean shows_positions(const PrintOptions *options) {
  return options->kind->draw == tree_printout &&
         (options->tree == TREE_STRATEGY || options->tree == TREE_GRAPH);
}

static gboolean is_schematic(const PrintOptions *options) {
  return options->kind->draw == tree_printout && tree_is_schematic(options);
}

static const char *needs_move_tree(const PrintOptions *options, const Game *game) {
  if (is_schematic(options))
    return _("A schematic tree only counts the moves.");
  return unless(!shows_positions(options), _("A strategy and a graph have one form."));
}

static const char *needs_free_choice(const PrintOptions *options, const Game *game) {
  return options->tree == TREE_SAGE ? _("The strategy chooses the moves.")
                                    : needs_move_tree(options, game);
}

static const char *needs_branches(const PrintOptions *options, const Game *game) {
  return unless(options->tree != TREE_RECORD && !shows_positions(options),
                _("It is for the tree of all moves, or of a strategy."));
}

static const char *needs_count(const PrintOptions *options, const Game *game) {
  return is_schematic(options) ||
                 (options->kind->draw == table_printout && export_tests_strategy(options))
             ? of_game(game->has_symmetry)
             : _("It is for “--table sage” and “--schematic”.");
}

static const char *needs_levels(const PrintOptions *options, const Game *game) {
  return unless(options->tree != TREE_GRAPH, _("A graph shows every position."));
}

static const char *needs_boards(const PrintOptions *options, const Game *game) {
  return unless(options->kind->draw != table_printout && !shows_positions(options) &&
                    !is_schematic(options) &&
                    (options->kind->draw != tree_printout || options->nodes != NODES_NAMES),
                _("This export shows no boards."));
}

static const char *needs_hints(const PrintOptions *options, const Game *game) {
  return options->kind->draw == worksheet_printout ? _("The boards of a worksheet give no hints.")
                                                   : needs_boards(options, game);
}

static const char *needs_room(const PrintOptions *options, const Game *game) {
  return options->kind->draw == handbook_printout ||
                 (options->kind->draw == tree_printout && !shows(game, SHOWS_SMALL_NUMBERS))
             ? _("These boards have no place for it.")
             : needs_hints(options, game);
}

static const char *needs_paper(const PrintOptions *options, const Game *game) {
  return shows(game, SHOWS_COUNTERS) ? needs_boards(options, game) : of_game(FALSE);
}

static const char *needs_threats(const PrintOptions *options, const Game *game) {
  return shows(game, SHOWS_THREATS) ? needs_hints(options, game) : of_game(FALSE);
}

static const char *needs_signs(const PrintOptions *options, const Game *game) {
  if (options->kind->draw == diagram_printout)
    return unless(options->values, _("It explains the signs of --values."));
  if (options->kind->draw == table_printout && options->table == TABLE_SAGE)
    return _("This table has no legend.");
  return needs_picture(options, game);
}

static gboolean has_one_heap(const Game *game) {
  LabelMethod label = game->entry->label;
  g_autoptr(Monitor) monitor = monitor_new(NULL, NO_TIME_LIMIT);
  g_autoptr(Labelling) first_heap = label ? label(game, 1, monitor) : NULL;
  return first_heap && !first_heap->is_part;
}

static const char *needs_move_list(const PrintOptions *options, const Game *game) {
  if (options->kind->draw != table_printout)
    return needs_move_tree(options, game);
  if (options->table != TABLE_MOVES &&
      (options->table != TABLE_AUTO || *options->over || options->cells != CELLS_WINNERS ||
       shows(game, SHOWS_GRID) || has_one_heap(game)))
    return _("Of the tables, only “--table moves” merges moves.");
  return unless(options->format != FORMAT_CSV, _("CSV has a row for every move."));
}

static const char *needs_map(const PrintOptions *options, const Game *game) {
  return game->entry->map ? unless(options->table == TABLE_MAP || options->table == TABLE_AUTO,
                                   _("It is for “--table map”."))
                          : of_game(FALSE);
}

static const char *needs_grid(const PrintOptions *options, const Game *game) {
  return of_game(game->disguises && game->entry->hidden->figure != game->entry->figure);
}

static const char *unless_grid_alone(const PrintOptions *options, const Game *game) {
  return unless(!options->look.grid_alone || needs_grid(options, game),
                _("The grid stands alone."));
}

static const char *needs_pair(const PrintOptions *options, const Game *game) {
  return game->disguises ? unless_grid_alone(options, game) : of_game(FALSE);
}

static const char *needs_roads(const PrintOptions *options, const Game *game) {
  return shows(game, SHOWS_ROADS) ? unless_grid_alone(options, game) : of_game(FALSE);
}

static const char *needs_lines(const PrintOptions *options, const Game *game) {
  return of_game(shows(game, SHOWS_WINNING_LINE));
}

static const char *needs_cell_names(const PrintOptions *options, const Game *game) {
  return unless(
      options->kind->draw == sequence_printout
          ? shows(game, SHOWS_COORDINATES) && sequence_has_coordinates(game->entry->figure, game)
          : (shows(game, SHOWS_COORDINATES) || options->equivalent) && !has_one_heap(game),
      _("These boards have no place for it."));
}

static const char *needs_products(const PrintOptions *options, const Game *game) {
  return of_game(shows(game, SHOWS_PRODUCTS));
}

static const char *needs_measures(const PrintOptions *options, const Game *game) {
  return of_game(game->has_measures);
}

static const char *needs_lots(const PrintOptions *options, const Game *game) {
  return unless(options->problems == PROBLEMS_RANDOM, _("It is for “--problems random”."));
}

/* The window's list has fields of its own for them. */
static const char *needs_no_list(const PrintOptions *options, const Game *game) {
  return unless(options->problems != PROBLEMS_POSED || !audience_is_window(), "");
}

static const ExportOption table[] = {
    /* Diagrams and sequences. */
    {"values", N_("Values of moves"), N_("Show the values of moves on a diagram"), EXPORT_SWITCH,
     FIELD(values), SECTION_LAYERS, "diagram"},
    {"caption", N_("Who wins"), N_("State the verdict under a diagram"), EXPORT_SWITCH,
     FIELD(caption), SECTION_LAYERS, "diagram"},
    {"caption-text", N_("Caption"), N_("Your own words under the figure"), EXPORT_TEXT,
     FIELD(caption_text), SECTION_CONTENT, "diagram sequence tree"},
    {"play", N_("Line of play"), N_("The moves played, or best play from the position on"),
     EXPORT_CHOICE, FIELD(best_play), SECTION_CONTENT, "sequence",
     .words = WORDS({"played", N_("As played")}, {"best", N_("Best play onward")})},
    {"plies", N_("After moves, as in 2, 4-6"),
     N_("The moves after which to show the board, as in “0, 2, 4-6”"), EXPORT_TEXT, FIELD(plies),
     SECTION_CONTENT, "sequence"},
    {"columns", N_("Boards in a row"), N_("How many boards stand in a row; 0 chooses"),
     EXPORT_NUMBER, FIELD(columns), SECTION_CONTENT, "sequence", .most = 12},
    {"results", N_("Judgements and values"), N_("The judgement and the value under each board"),
     EXPORT_SWITCH, FIELD(results), SECTION_LAYERS, "sequence tree", TRUE,
     .why_idle = needs_move_tree},
    {"equivalent", N_("Equivalent board"), N_("Beside a disguise, show the game that it hides"),
     EXPORT_SWITCH, FIELD(equivalent), SECTION_LAYERS, "diagram", .why_idle = needs_pair},
    {"grid-alone", N_("Grid alone"),
     N_("In place of a disguise, show its grid: the magic square, or the words"), EXPORT_SWITCH,
     FIELD(look.grid_alone), SECTION_LAYERS, "diagram", .why_idle = needs_grid},
    {"winding", N_("Winding roads"), N_("Jam: draw a map with winding roads"), EXPORT_SWITCH,
     FIELD(look.winding), SECTION_LAYERS, "diagram sequence", .why_idle = needs_roads},
    {"products", N_("Products"), N_("Determinant: the products of complete lines"), EXPORT_SWITCH,
     FIELD(layers.products), SECTION_LAYERS, "diagram sequence", TRUE, .why_idle = needs_products},
    {"m", N_("m of full lines"), N_("Determinant: the figure m of complete lines"), EXPORT_SWITCH,
     FIELD(layers.measures), SECTION_LAYERS, "diagram", TRUE, .why_idle = needs_measures},
    {"coordinates", N_("Cell names"), N_("The coordinates, or the numbers of cells and heaps"),
     EXPORT_SWITCH, FIELD(layers.coordinates), SECTION_LAYERS, "diagram sequence", TRUE,
     .why_idle = needs_cell_names},
    {"last-move", N_("Last move"), N_("The sign of the last move"), EXPORT_SWITCH,
     FIELD(layers.last_move), SECTION_LAYERS, "diagram sequence", TRUE},
    {"winning-line", N_("Winning line"), N_("The line that has ended the game"), EXPORT_SWITCH,
     FIELD(layers.winning_line), SECTION_LAYERS, "diagram sequence", TRUE, .why_idle = needs_lines},
    {"marks", N_("Your marks"), N_("The marks that the record has on the board"), EXPORT_SWITCH,
     FIELD(layers.marks), SECTION_LAYERS, "diagram sequence", TRUE},
    {"numbers", N_("Move numbers"), N_("Number the moves on the board"), EXPORT_SWITCH,
     FIELD(look.numbers), SECTION_LAYERS, .why_idle = needs_room},
    {"threats", N_("Threats"), N_("Five in a row: show fours and open threes"), EXPORT_SWITCH,
     FIELD(look.threats), SECTION_LAYERS, .why_idle = needs_threats},
    {"stones", N_("Stones on lines"), N_("Five in a row: draw stones on lines"), EXPORT_SWITCH,
     FIELD(look.stones), SECTION_LAYERS, .why_idle = needs_paper},

    /* Trees. */
    {"tree", N_("What to draw"),
     N_("The record’s variations, every move, the winner’s strategy, a graph, or the play of a given strategy"),
     EXPORT_CHOICE, FIELD(tree), SECTION_CONTENT, "tree",
     .words = WORDS({"auto", N_("Automatic")}, {"record", N_("Variations")},
                    {"game", N_("All moves")}, {"strategy", N_("Winning strategy")},
                    {"graph", N_("Graph of positions")}, {"sage", N_("Chosen strategy")})},
    {"schematic", N_("Schematic, with counts"),
     N_("Show a few branches of each move, and how many there are"), EXPORT_SWITCH,
     FIELD(schematic), SECTION_CONTENT, "tree", .why_idle = needs_branches},
    {"symmetry", N_("Merge symmetric first moves"),
     N_("Count a player’s first move once for each set of symmetric ones"), EXPORT_SWITCH,
     FIELD(symmetry), SECTION_CONTENT, .why_idle = needs_count},
    {"depth", N_("Moves ahead"), N_("How many moves deep the tree goes; 0 chooses what fits"),
     EXPORT_NUMBER, FIELD(depth), SECTION_CONTENT, "tree", .most = TREE_MOST_DEPTH,
     .why_idle = needs_levels},
    {"nodes", N_("Show positions as"), N_("Small boards, or the names of moves"), EXPORT_CHOICE,
     FIELD(nodes), SECTION_CONTENT, "tree",
     .words =
         WORDS({"auto", N_("Automatic")}, {"boards", N_("Boards")}, {"names", N_("Move names")}),
     .why_idle = needs_move_tree},
    {"prune", N_("One move for the winner"), N_("Where a player wins, show one winning move"),
     EXPORT_SWITCH, FIELD(prune), SECTION_CONTENT, "tree", .why_idle = needs_free_choice},

    /* Tables. */
    {"table", N_("What to list"), N_("What the table holds"), EXPORT_CHOICE, FIELD(table),
     SECTION_CONTENT, "table",
     .words = WORDS({"auto", N_("Automatic")}, {"moves", N_("Values of moves")},
                    {"grid", N_("Numbers and cells")}, {"strip", N_("Winning heaps")},
                    {"handbook", N_("Handbook")}, {"sage", N_("Result of the test")},
                    {"map", N_("Map of positions")})},
    {"over", N_("Ranges, as in a=0..15, b=7"), N_("The ranges of a map, as in “a=0..15, b=7”"),
     EXPORT_TEXT, FIELD(over), SECTION_CONTENT, "table", .why_idle = needs_map},
    {"cells", N_("In the cells"), N_("What the cells of a map show"), EXPORT_CHOICE, FIELD(cells),
     SECTION_CONTENT, "table",
     .words = WORDS({"winners", N_("Win or loss")}, {"moves", N_("Moves left")},
                    {"grundy", N_("Grundy values")}, {"blank", N_("Nothing, to fill in")}),
     .why_idle = needs_map},
    {"merge", N_("Merge symmetric moves"), N_("Show symmetric moves as one"), EXPORT_SWITCH,
     FIELD(merge), SECTION_CONTENT, "tree table", .fallback = TRUE, .why_idle = needs_move_list},
    {"legend", N_("Legend"), N_("Explain the signs under the figure"), EXPORT_SWITCH, FIELD(legend),
     SECTION_LAYERS, "diagram tree table", .fallback = TRUE, .why_idle = needs_signs},

    /* Reports and worksheets. */
    {"problems", N_("Positions"), N_("Where the problems come from"), EXPORT_CHOICE,
     FIELD(problems), SECTION_CONTENT, "worksheet",
     .words = WORDS({"random", N_("At random")}, {"games", N_("My games")},
                    {"marked", N_("My marked positions")}, {"posed", N_("My worksheet")})},
    {"difficulty", N_("Difficulty"),
     N_("The moves that the win takes: easy one, medium two, hard three, expert more"),
     EXPORT_CHOICE, FIELD(difficulty), SECTION_CONTENT, "worksheet",
     .words = WORDS({"mixed", N_("From easy to hard")}, {"easy", N_("Easy")},
                    {"medium", N_("Medium")}, {"hard", N_("Hard")}, {"expert", N_("Expert")}),
     .why_idle = needs_lots},
    {"count", N_("Problems"), N_("How many problems to set"), EXPORT_NUMBER, FIELD(count),
     SECTION_CONTENT, "worksheet", .fallback = 6, .least = 1, .most = WORKSHEET_MOST_PROBLEMS,
     .why_idle = needs_lots},
    {"variants", N_("Variants"), N_("How many sheets to set, with no problem in common"),
     EXPORT_NUMBER, FIELD(variants), SECTION_CONTENT, "worksheet", .fallback = 1, .least = 1,
     .most = WORKSHEET_MOST_VARIANTS, .why_idle = needs_lots},
    {"seed", N_("Set number"), N_("Another number gives other problems"), EXPORT_NUMBER,
     FIELD(seed), SECTION_CONTENT, "worksheet", .fallback = 1, .least = 0, .most = G_MAXINT,
     .why_idle = needs_lots},
    {"key", N_("Answer key"), N_("The answers on pages of their own, left out, or alone"),
     EXPORT_CHOICE, FIELD(key), SECTION_CONTENT, "worksheet",
     .words = WORDS({"page", N_("On its own page")}, {"none", N_("Left out")},
                    {"only", N_("The key alone")})},
    {"title", N_("Title"), N_("Your own title"), EXPORT_TEXT, FIELD(title), SECTION_CONTENT,
     "worksheet", .why_idle = needs_no_list},
    {"instructions", N_("Instructions"), N_("Your own words to the class, above the problems"),
     EXPORT_TEXT, FIELD(instructions), SECTION_CONTENT, "worksheet", .why_idle = needs_no_list},

    /* The look of every kind. */
    {"width", N_("Width, mm"), N_("The width of a figure in millimetres"), EXPORT_NUMBER,
     FIELD(width), SECTION_FILE, "diagram sequence tree table", .fallback = 80,
     .least = EXPORT_LEAST_WIDTH, .most = EXPORT_MOST_WIDTH, .why_idle = needs_width},
    {"text-size", N_("Text around it, pt"),
     N_("The size of the document’s text, for the figure’s type to suit; 0 follows the width"),
     EXPORT_NUMBER, FIELD(text_size), SECTION_FILE, "diagram sequence", .most = 48},
    {"paper", N_("Paper"), N_("The size of the pages"), EXPORT_CHOICE, FIELD(paper), SECTION_FILE,
     "report worksheet handbook", .words = WORDS({"a4", N_("A4")}, {"letter", N_("US Letter")})},
    {"style", N_("Colours"), N_("In colour, or in black alone"), EXPORT_CHOICE, FIELD(mono),
     SECTION_LOOK, .words = WORDS({"colour", N_("Colour")}, {"mono", N_("Black only")}),
     .why_idle = needs_picture},
    {"font", N_("Typeface"), N_("The typeface"), EXPORT_CHOICE, FIELD(face), SECTION_LOOK,
     .words = WORDS({"sans", N_("Sans serif")}, {"serif", N_("Serif")}),
     .why_idle = needs_typeface},
    {"dpi", N_("Dots per inch"), N_("The resolution of a PNG image"), EXPORT_NUMBER, FIELD(dpi),
     SECTION_FILE, .fallback = PRINTOUT_DEFAULT_DPI, .least = PRINTOUT_LEAST_DPI,
     .most = PRINTOUT_MOST_DPI, .why_idle = needs_pixels},
    {"lang", N_("Language"), N_("The language of the export"), EXPORT_CHOICE, FIELD(language),
     SECTION_LOOK, .words = WORDS({"auto", N_("As the window")}, LANGUAGE_WORDS)},
};

const ExportOption *export_option(guint index) {
  return index < G_N_ELEMENTS(table) ? &table[index] : NULL;
}
