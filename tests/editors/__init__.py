"""Tests in real editors, and the drivers that work their keyboards."""
