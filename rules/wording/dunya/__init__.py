from rules.wording.dunya.names import DunyaWording

WORDING = DunyaWording()
