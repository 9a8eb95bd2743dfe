## In place of the board of a hunt that cannot be read

delivery-hunt-lost =
    ### Internal error
    This hunt has ended, because I could not read its saved state. Start another with `/hunt start`.
