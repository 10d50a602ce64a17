from pyrules._cli import main

raise SystemExit(main())
