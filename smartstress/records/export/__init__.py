"""A patient's whole record as a download: in our own JSON, or as a FHIR R4 bundle."""
