"""The toolkit, which knows no blackjack: the loop, drawing, input, controls and sound."""
