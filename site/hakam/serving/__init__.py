"""What `hakam serve` is made of: the processes, and the asynchronous front that stands before Django in each."""
