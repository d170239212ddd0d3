"""The checks of the sweeps. They read the tables, the record and the pages for themselves, apart from the engine."""
