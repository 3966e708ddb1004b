#if XML && ICU
  import Sectional
  import Testing

  @MainActor @Suite struct TypedNumberTests {
    private func play(_ cells: String, declaring declarations: String = "", _ steps: String) throws {
      let folder = try Folder(
        """
        <state name='p' value='1.500'/><state name='other' value='1.500'/>\(declarations)
        <state name='cart' value="{[record(qty: '1.500', price: '1.500')]}"/><section>\(cells)</section>
        """)
      let screen = try folder.screen()
      try screen.environment.adopt(locale: "de-DE")
      try folder.play(steps, on: screen)
    }

    @Test(arguments: [
      ("number(p)", "1500"), ("number(trim(p))", "1500"), ("number(alias)", "1500"), ("number(other)", "1.5"),
      ("number(p ? other : '0')", "1.5"), ("sum(number(i.qty) for i in cart)", "1500"), ("number(cart.0.price)", "1.5"),
    ])
    func onlyWhatAFieldIsBoundToFollowsTheLocale(expression: String, expected: String) throws {
      try play(
        """
        <text id='t'>{\(expression)}</text><text-field bind='p'/>
        <for-each in='cart' as='line'><text-field bind='line.qty'/></for-each>
        """, declaring: "<let name='alias' value='{p}'/>", "<expect item='t' text='\(expected)'/>")
    }

    @Test(arguments: [("bind='to'", "to='{p}'"), ("bind='{to}'", "to='p'")])
    func templatesMayHoldTheFieldAndTheCall(bind: String, argument: String) throws {
      try play(
        "<amount id='a' of='{p}'/><amount id='b' of='{other}'/><entry \(argument)/>",
        declaring: """
          <template name='amount'><param name='of'/><text>{number(of)}</text></template>
          <template name='entry'><param name='to'/><text-field \(bind)/></template>
          """, "<expect item='a' text='1500'/><expect item='b' text='1.5'/>")
    }

    @Test func aFieldsActionsReadItsValueInTheLocale() throws {
      try play(
        "<text-field id='f'><on-change><set state='other' value='{number(value)}'/></on-change></text-field>",
        "<type item='f' text='2,5'/><expect state='other' value='2.5'/>")
    }

    @Test func aFieldShowsANumberAsItWouldBeTyped() throws {
      try play(
        "<text-field id='f' bind='n'/><text id='t'>{number(n) * 2}</text>",
        declaring: "<state name='n' value='1234.5'/>",
        "<expect item='f' value='1234,5'/><expect item='t' text='2469'/>")
    }
  }
#endif
