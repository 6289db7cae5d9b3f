# The conversation that `make demo` plays. Each `note` names what the turn shows.
dialogues:
  - name: a cake for a retirement party
    turns:
      - user: hi, could I order a cake for a retirement party
      - bot: Which flavour would you like?
        asked: flavour
        user: I don't mind, honestly
        set: {flavour: dontcare}
        note: no preference
      - bot: How many people should it serve?
        asked: servings
        user: eighteen, and I need it this Friday
        set: {servings: 18, ready_date: this Friday}
        note: several answers at once
      - bot: Any toppings?
        asked: toppings
        user: oh sorry, I meant Saturday
        set: {ready_date: Saturday}
        note: a correction
      - bot: Any toppings?
        asked: toppings
        user: pistachios and caramel, but no candles
        set: {toppings: [pistachios, caramel]}
        note: a list
      - bot: Should it be gluten free?
        asked: gluten_free
        user: yes, one guest is coeliac
        set: {gluten_free: true}
      - bot: I can also arrange delivery.
        user: could you deliver it too
      - bot: Who is the cake for?
        asked: recipient
        user: it's for my boss, Ngozi Adeyemi-Hart
        set: {recipient: Ngozi Adeyemi-Hart}
        note: an unseen name
      - bot: Where should we deliver it?
        asked: delivery_address
        user: 117 Wyvern Gardens
        set: {delivery_address: 117 Wyvern Gardens}
        note: a bare answer
      - bot: What is your billing address?
        asked: billing_address
        user: same as where you're delivering it
        set: {billing_address: 117 Wyvern Gardens}
        note: same as
