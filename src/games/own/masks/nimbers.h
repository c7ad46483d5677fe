/* Grundy values, for rules that are the same for both players and in which the last move wins. */
#pragma once

#include "games/own/masks/search.h"

enum { NIMBER_UNKNOWN = -1 };

typedef enum { MATCH_UNKNOWN, MATCH_NO, MATCH_YES } Match;

/* Whether a position has this value. That takes far less than finding its value. */
gboolean nimbers_prove(MaskSearch *search, const Masks *masks, int value);
int nimbers_find(MaskSearch *search, const Masks *masks);

/* The same without a search, by what is kept. */
Match nimbers_recall_match(MaskSearch *search, const Masks *masks, int value);
int nimbers_recall(MaskSearch *search, const Masks *masks);
