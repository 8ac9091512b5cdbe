font-not-fetched = The font for { $language } could not be downloaded. Check the connection, and reload the page.
