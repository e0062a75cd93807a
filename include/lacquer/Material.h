#pragma once

// An installation has that header itself in this place, so it must include no other header of the project.
#include "../../core/material/Material.h"
