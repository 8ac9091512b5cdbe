//! The engine's work, as requests and reports that can cross to a Web Worker.
