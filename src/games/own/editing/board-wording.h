/* A board and its pictures in words: a teacher's words for the common kinds, and the picture itself
 * with its manner for the rest. */
#pragma once

#include "games/own/notation/rulebook.h"

/* Whole sentences. */
char *board_start_in_words(const Rulebook *book, const gint64 *values);
/* It follows "a player may". */
char *board_move_in_words(const Rulebook *book, const Pattern *pattern, Player mover);
/* It follows "once". */
char *board_ending_in_words(const Rulebook *book, const Pattern *pattern);
/* Sentences on how to read the pictures that these quote; NULL if they quote none. */
char *board_legend_in_words(const Rulebook *book, gboolean with_start);

/* The letters of the pieces that the rules name, the players' first. */
char *board_list_pieces(const Rulebook *book);
