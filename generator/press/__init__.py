"""Turns documents into PDFs: laid out in worker processes, then numbered, joined and imposed."""
