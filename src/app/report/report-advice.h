/* Advice from the figures, reworded for the Report page. */
#pragma once

/* Names the controls in place of the flags: "--nodes names" becomes "“Nodes: Move names”". */
char *report_advice(const char *message);
