/* Where the templates and the style sheet lie in the program's GResource. */
#pragma once

#define RESOURCE_ROOT "/sarrus"
#define TEMPLATE(name) RESOURCE_ROOT "/" name ".ui"
