from tutorials.practice.touti.host import ToutiHost

HOST = ToutiHost()
