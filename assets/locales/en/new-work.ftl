worker-not-loaded = The engine could not be downloaded. Check your connection, and try again.
worker-crashed = The engine stopped unexpectedly. Try again, and reload the page if it keeps happening.
worker-no-move = The AI cannot move, because the engine is not running.
