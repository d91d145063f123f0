from rules.wording.touti.names import ToutiWording

WORDING = ToutiWording()
