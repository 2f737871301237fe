package arcade

var NewOn = newOn
