from tutorials.practice.dunya.host import DunyaHost

HOST = DunyaHost()
