package hall

// OrderSettlers is what [Open] does to the list of settlers.
var OrderSettlers = &orderSettlers
