// Written by `python build.py types` from the annotations in pyrules/_bridge. Do not edit it.
// Py.X is what Python sends, with every field. Py.In.X is what it takes, where defaults may be left out.

declare namespace Py {
  interface Calls {
    "backup.export": {
      args: Record<string, never>;
      result: BackupFile;
    };

    "books.records": {
      args: {
        book: string;
        prefix?: string;
      };
      result: Record<string, string | null>;
    };

    "campaign.add": {
      args: {
        name: string;
      };
      result: NewCampaign;
    };

    "campaign.delete": {
      args: {
        campaign: string;
      };
      result: boolean;
    };

    "campaign.delete_fight": {
      args: {
        fight: string;
      };
      result: boolean;
    };

    "campaign.export_log": {
      args: {
        fight: string;
      };
      result: SavedFile;
    };

    "campaign.new_fight": {
      args: {
        encounter?: string;
      };
      result: NewFight;
    };

    "campaign.rename": {
      args: {
        campaign: string;
        name: string;
      };
      result: boolean;
    };

    "campaign.sample": {
      args: {
        seed?: number | null;
      };
      result: NewFight;
    };

    "campaign.shelf": {
      args: Record<string, never>;
      result: CampaignRow[];
    };

    "campaign.switch": {
      args: {
        campaign: string;
      };
      result: boolean;
    };

    "campaign.view": {
      args: Record<string, never>;
      result: CampaignView;
    };

    "damage.mend": {
      args: {
        fight?: string;
      };
      result: boolean;
    };

    "damage.view": {
      args: {
        fight?: string;
      };
      result: TroubleView | null;
    };

    "editor.choices": {
      args: Record<string, never>;
      result: EditorChoices;
    };

    "editor.finish": {
      args: {
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "editor.new_weapon": {
      args: {
        name: string;
        sheet: In.Sheet;
      };
      result: Weapon;
    };

    "editor.put_ability": {
      args: {
        index: number;
        part: In.Ability | null;
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "editor.put_weapon": {
      args: {
        index: number;
        part: In.Weapon | null;
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "editor.resize": {
      args: {
        sheet: In.Sheet;
        size: In.Size;
      };
      result: Sheet;
    };

    "editor.resize_weapon": {
      args: {
        sheet: In.Sheet;
        size: In.Size;
        weapon: In.Weapon;
      };
      result: Weapon;
    };

    "editor.spells": {
      args: {
        level?: number | null;
        query: string;
        sheet: In.Sheet;
      };
      result: SpellsFound;
    };

    "editor.try_weapon": {
      args: {
        index: number;
        part: In.Weapon;
        sheet: In.Sheet;
      };
      result: EditorWeapon;
    };

    "editor.use_loadout": {
      args: {
        keep_old?: boolean;
        loadout: In.Loadout;
        sheet: In.Sheet;
      };
      result: Sheet;
    };

    "editor.view": {
      args: {
        sheet: In.Sheet;
      };
      result: EditorPage;
    };

    "editor.wear": {
      args: {
        enhancement: number;
        make: In.Make;
        name: string;
        sheet: In.Sheet;
        slot: In.Slot;
      };
      result: Sheet;
    };

    "encounter.add": {
      args: {
        encounter: string;
        group: In.Group;
      };
      result: boolean;
    };

    "encounter.change": {
      args: {
        changes: In.GroupChanges;
        encounter: string;
        place: number;
      };
      result: boolean;
    };

    "encounter.delete": {
      args: {
        encounter: string;
      };
      result: boolean;
    };

    "encounter.describe": {
      args: {
        encounter: string;
        name?: string | null;
        notes?: string | null;
      };
      result: boolean;
    };

    "encounter.group": {
      args: {
        encounter: string;
        place: number;
      };
      result: Group;
    };

    "encounter.new": {
      args: {
        copy_of?: string | null;
        name?: string;
      };
      result: NewEncounter;
    };

    "encounter.remove": {
      args: {
        encounter: string;
        place: number;
      };
      result: Group;
    };

    "encounter.view": {
      args: {
        encounter: string;
      };
      result: EncounterView;
    };

    "forecast.advance": {
      args: {
        change?: string;
        id: string;
        kind: string;
        only_if_done?: boolean;
        run: string;
        seed?: number;
        targeting?: In.Targeting;
        trials: number;
      };
      result: ForecastProgress | null;
    };

    "forecast.view": {
      args: {
        id: string;
        kind: string;
      };
      result: ForecastChoices | NoForecast;
    };

    "home.view": {
      args: Record<string, never>;
      result: HomeView;
    };

    "importer.begin": {
      args: {
        files: In.ImportFile[];
        job: string;
      };
      result: null;
    };

    "importer.end": {
      args: {
        job: string;
      };
      result: null;
    };

    "importer.read": {
      args: {
        job: string;
        start: number;
      };
      result: ImportBatch;
    };

    "importer.sheets": {
      args: {
        indexes: number[];
        job: string;
      };
      result: Sheet[];
    };

    "importer.show": {
      args: {
        answers?: Record<string, string> | null;
        index: number;
        job: string;
      };
      result: ImportShown;
    };

    "importer.take": {
      args: {
        data?: string | null;
        job: string;
        name?: string;
        text?: string | null;
      };
      result: ImportTaken;
    };

    "library.add": {
      args: {
        sheets: In.Sheet[];
      };
      result: LibraryAdded;
    };

    "library.blank": {
      args: {
        character: boolean;
      };
      result: Sheet;
    };

    "library.creature": {
      args: {
        id: string;
      };
      result: DamagedCreature | LibraryCreature;
    };

    "library.delete": {
      args: {
        cr?: string;
        id?: string | null;
        query?: string;
        type?: string;
      };
      result: LibraryDeleted;
    };

    "library.duplicate": {
      args: {
        id: string;
      };
      result: LibrarySaved;
    };

    "library.export": {
      args: {
        cr?: string;
        id?: string | null;
        query?: string;
        type?: string;
      };
      result: SavedFile;
    };

    "library.quick": {
      args: {
        form: In.QuickForm;
      };
      result: Sheet;
    };

    "library.ready_made": {
      args: Record<string, never>;
      result: ReadyMadeLevel[];
    };

    "library.save": {
      args: {
        id?: string;
        sheet: In.Sheet;
      };
      result: LibrarySaved;
    };

    "library.search": {
      args: {
        characters_first?: boolean;
        cr?: string;
        limit?: number;
        own?: boolean;
        query?: string;
        type?: string;
      };
      result: LibraryFound;
    };

    "library.sheet": {
      args: {
        id: string;
      };
      result: Sheet;
    };

    "library.shelves": {
      args: Record<string, never>;
      result: LibraryShelves;
    };

    "library.undo_delete": {
      args: Record<string, never>;
      result: LibraryRestored;
    };

    "receive.accept": {
      args: {
        file?: string | null;
        link?: string | null;
        offer?: string;
      };
      result: Accepted;
    };

    "receive.preview": {
      args: {
        file?: string | null;
        link?: string | null;
      };
      result: Preview;
    };

    "rules.contents": {
      args: {
        query?: string | null;
      };
      result: RuleChapter[];
    };

    "rules.page": {
      args: {
        topic: string;
      };
      result: RulePage;
    };

    "settings.view": {
      args: Record<string, never>;
      result: SettingsView;
    };

    "share.file": {
      args: {
        id: string;
        kind: In.ShareKind;
        who?: string | null;
      };
      result: SavedFile;
    };

    "share.link": {
      args: {
        base?: string;
        descriptions?: boolean;
        id: string;
        kind: In.ShareKind;
        who?: string | null;
      };
      result: ShareLink;
    };

    "share.qr": {
      args: {
        link: string;
      };
      result: string;
    };

    "table.view": {
      args: {
        fight: string;
      };
      result: TableView;
    };
  }

  type Ability = {
    action: "free" | "full" | "immediate" | "move" | "passive" | "standard";
    caster_level: number;
    dc: number;
    kind: "extraordinary" | "potion" | "scroll" | "spell-like" | "supernatural" | "wand";
    name: string;
    power: Power | null;
    recharge: string;
    text: string;
    uses: number | null;
  };

  type Accepted = {
    route: string;
  };

  type Armor = {
    category: "heavy" | "light" | "medium";
    check_penalty: number;
    dr: number;
    enhancement: number;
    mithral: boolean;
    name: string;
  };

  type AttackRow = {
    attack: Explained;
    criticals: string;
    damage: Explained | null;
    name: string;
    remarks: string;
  };

  type BackupFile = {
    text: string;
  };

  type Bar = {
    chance: string;
    height: number;
    label: string;
    marked: boolean;
    orMore: string;
    tick: string;
  };

  type Bonus = {
    amount: number;
    source: string;
    stat: Stat;
    type: BonusType;
  };

  type BonusType =
    | "alchemical"
    | "circumstance"
    | "competence"
    | "deflection"
    | "dodge"
    | "enhancement"
    | "inherent"
    | "insight"
    | "luck"
    | "morale"
    | "profane"
    | "racial"
    | "resistance"
    | "sacred"
    | "shield"
    | "size"
    | "untyped";

  type CampaignRow = {
    current: boolean;
    id: string;
    name: string;
  };

  type CampaignView = {
    away: FightLink[];
    clock: string;
    encounters: EncounterRow[];
    ended: FightRow[];
    name: string;
    party: Member[];
    waits: ClockWait[];
  };

  type Change = {
    how: string;
    what: string;
  };

  type Chart = {
    bars: Bar[];
    heading: string;
    marked: string;
    summary: string;
  };

  type ClockWait = {
    command: PassTime;
    label: string;
  };

  type ComparedNumber = {
    changed: boolean;
    house: string;
    label: string;
    printed: string;
  };

  type ComparedRoutine = {
    house: string[];
    printed: string;
  };

  type DamageAgainst = {
    dice: string;
    type: string;
  };

  type DamageReduction = {
    amount: number;
    bypass: string;
  };

  type DamagedCreature = {
    id: string;
    own: boolean;
    problem: string;
  };

  type EditorBlanks = {
    ability: Ability;
    bonus: Bonus;
    dr: DamageReduction;
    extra: ExtraDamage;
    power: Power;
    resistance: Resistance;
    spell: Spell;
    weapon: Weapon;
  };

  type EditorChoices = {
    ability_actions: string[];
    ability_kinds: string[];
    armor: string[];
    armor_categories: string[];
    blanks: EditorBlanks;
    efforts: Effort[];
    energies: string[];
    feats: FeatChoice[];
    metamagic: Metamagic[];
    qualities: string[];
    scores: Score[];
    shield: string[];
    shield_kinds: string[];
    sizes: Size[];
    skills: string[];
    traits: WeaponTrait[];
    types: string[];
    weapons: Record<string, string[]>;
  };

  type EditorFeat = {
    summary: string;
    warning: string;
  };

  type EditorLoadout = {
    additions: EditorLoadoutChoice[];
    free: string;
    grips: EditorLoadoutChoice[];
    label: string;
    others: EditorLoadoutChoice[];
    problems: string[];
  };

  type EditorLoadoutChoice = {
    label: string;
    loadout: Loadout;
  };

  type EditorPage = {
    block: StatBlock;
    feats: EditorFeat[];
    headline: Explained[];
    loadout: EditorLoadout;
    makes: Partial<Record<Slot, Make>>;
    missing_immunities: string[];
    modifiers: Partial<Record<Score, string>>;
    spell_warnings: string[];
    starting_spells: StartingSpells | null;
    untrained: Record<string, number>;
    weapons: EditorWeapon[];
  };

  type EditorWeapon = {
    attack: Explained;
    criticals: string;
    damage: Explained | null;
    name: string;
    remarks: string;
    size: Size;
  };

  type Effect = {
    absorbs: number | null;
    blocks: string;
    bonuses: Bonus[];
    conditions: string[];
    dr: DamageReduction | null;
    ends: number | null;
    ends_before: string;
    in_control: boolean;
    name: string;
    next_attack: boolean;
    ongoing: Ongoing | null;
    partner: string;
    resistance: Resistance | null;
    rounds: number | null;
    suppresses: string;
    temporary_hp: number;
  };

  type Effort =
    | "light"
    | "one-handed"
    | "two-handed";

  type EncounterFight = {
    id: string;
    stage: string;
  };

  type EncounterGroup = {
    count: number;
    detail: string;
    hidden: boolean;
    name: string;
    names: string;
    side: Side;
    waiting: boolean;
  };

  type EncounterRow = {
    damaged?: boolean;
    detail: string;
    id: string;
    name: string;
  };

  type EncounterView = {
    fights: EncounterFight[];
    groups: EncounterGroup[];
    name: string;
    notes: string;
  };

  type Explained = {
    label: string;
    lines: Line[];
    text: string;
  };

  type ExtraDamage = {
    against: string;
    dice: string;
    on_critical: boolean;
    type: string;
  };

  type Fact = {
    label: string;
    text: string;
  };

  type FeatChoice = {
    idle: boolean;
    name: string;
    per_weapon: boolean;
    summary: string;
  };

  type FightLink = {
    id: string;
    name: string;
  };

  type FightRow = {
    damaged?: boolean;
    detail: string;
    ended: boolean;
    id: string;
    kind: Kind;
    made: number;
    name: string;
    route: string;
    stage: string;
  };

  type FigureRow = {
    label: string;
    values: string[];
  };

  type FigureTable = {
    columns: string[];
    rows: FigureRow[];
    title: string;
  };

  type ForecastChoices = {
    changes: Option<string>[];
    leftOut: string[];
    name: string;
    tactics: string[];
    targeting: Partial<Record<Targeting, string>>;
  };

  type ForecastLength = {
    chart: Chart;
    title: string;
  };

  type ForecastProgress = {
    averages: FigureTable;
    characters: FigureTable[];
    done: boolean;
    outlooks: Outlook[];
    played: number;
    rounds: ForecastLength[];
    warnings: string[];
  };

  type Grip = {
    name: string;
    two_hands: boolean;
    use: "free hand" | "item" | "shield" | "weapon";
  };

  type Group = {
    count: number;
    hidden: boolean;
    sheet: Sheet;
    side: Side;
    waiting: boolean;
  };

  type HomeView = {
    campaign: string;
    encounters: EncounterRow[];
    ended: FightRow[];
    fights: FightRow[];
    received: FightRow[];
  };

  type ImportBatch = {
    done: number;
    problems: string[];
    rows: ImportRow[];
  };

  type ImportGuess = {
    chosen: string;
    key: string;
    options: string[];
    reason: string;
  };

  type ImportRow = {
    guesses: number;
    headline: string;
    index: number;
    name: string;
  };

  type ImportShown = {
    doubts: string[];
    facts: Fact[];
    guesses: ImportGuess[];
    headline: string;
    name: string;
    notes: string[];
    numbers: ComparedNumber[];
    routines: ComparedRoutine[];
    row: ImportRow;
    unnamed: boolean;
  };

  type ImportTaken = {
    problems: string[];
    total: number;
  };

  type Kind =
    | "card"
    | "copy"
    | "own"
    | "sample"
    | "table";

  type LibraryAdded = {
    added: number;
    ids: string[];
  };

  type LibraryCreature = {
    block: StatBlock;
    id: string;
    own: boolean;
    sheet: Sheet;
  };

  type LibraryDeleted = {
    deleted: number;
  };

  type LibraryFound = {
    count: number;
    more: number;
    problem: string;
    rows: LibraryRow[];
  };

  type LibraryRestored = {
    restored: number;
  };

  type LibraryRow = {
    detail: string;
    id: string;
    name: string;
    own: boolean;
  };

  type LibrarySaved = {
    id: string;
  };

  type LibraryShelves = {
    crs: string[];
    deleted: number;
    own: number;
    types: string[];
  };

  type Line = {
    amount: number;
    label: string;
    suppressed: boolean;
    total: boolean;
  };

  type Loadout = {
    grips: Grip[];
    lead_special: string;
    printed: PrintedAttack[];
    specials: string[] | null;
    unarmed_rows: number[];
  };

  type Make =
    | "masterwork"
    | "mithral"
    | "ordinary";

  type Member = {
    effects: string[];
    id: string;
    name: string;
    pools: Pools;
    status: string;
  };

  type Metamagic =
    | "empowered"
    | "enlarged"
    | "extended"
    | "maximized"
    | "quickened"
    | "silent"
    | "still"
    | "widened";

  type NewCampaign = {
    campaign: string;
  };

  type NewEncounter = {
    encounter: string;
  };

  type NewFight = {
    fight: string;
  };

  type NoForecast = {
    missing: string;
    name: string;
  };

  type Ongoing = {
    dc: number;
    dice: string;
    save: Save | null;
    type: string;
  };

  type Option<T> = {
    label: string;
    value: T;
  };

  type Outlook = {
    high: number;
    interval: string;
    label: string;
    low: number;
    share: number;
    tone: VerdictTone | null;
    verdict: string;
    wins: string;
  };

  type PassTime = {
    do: "PassTime";
    rounds: number;
  };

  type Pools = {
    hp: number;
    maximum: number;
    normal: number;
    reserve: number;
    temporary: number;
  };

  type Power = {
    aim: "allies" | "area" | "one" | "self";
    damage: string;
    damage_against: DamageAgainst[];
    damage_type: string;
    dc: number;
    delivery: "direct" | "melee touch" | "ranged touch" | "touch";
    effect: Effect | null;
    foe_effect: Effect | null;
    healing: string;
    on_save: "half" | "negates";
    resistible: boolean;
    save: Save | null;
    shots: number;
    temporary_hp: string;
  };

  type PowerRow = {
    detail: string;
    name: string;
    text?: string;
  };

  type Preview = {
    brief?: boolean;
    changes: Change[];
    kind: string;
    made: number;
    note: string;
    notes?: string;
    offers: PreviewOffer[];
    rows: PreviewRow[];
    stage?: string;
    title: string;
    warning: string;
  };

  type PreviewOffer = {
    key: string;
    label: string;
  };

  type PreviewRow = {
    detail: string;
    name: string;
    side: RowLook;
    value: string;
  };

  type Printed = {
    melee: string;
    numbers: Record<string, number | null>;
    ranged: string;
  };

  type PrintedAttack = {
    adjustments: number[];
    damage_adjustment: number;
    weapon: string;
  };

  type ReadyMadeHero = {
    calling: string;
    detail: string;
    id: string;
    name: string;
    own: boolean;
  };

  type ReadyMadeLevel = {
    heroes: ReadyMadeHero[];
    level: number;
  };

  type Resistance = {
    amount: number;
    energy: string;
  };

  type Routine = {
    attacks: AttackRow[];
    defense: string;
    label: string;
  };

  type RowLook =
    | "campaign"
    | "foes"
    | "library"
    | "party";

  type RuleChapter = {
    pages: RuleLink[];
    title: string;
  };

  type RuleLink = {
    detail: string;
    title: string;
    topic: string;
  };

  type RulePage = {
    example: string;
    origin: string;
    rules: string[];
    rulings: string[];
    see: RuleLink[];
    settings: RuleSetting[];
    summary: string;
    tables: RuleTable[];
    title: string;
  };

  type RuleSetting = {
    changed: boolean;
    meaning: string;
    title: string;
  };

  type RuleTable = {
    columns: string[];
    rows: string[][];
    title: string;
  };

  type Save =
    | "fort"
    | "ref"
    | "will";

  type SavedFile = {
    name: string;
    text: string;
  };

  type Score =
    | "cha"
    | "con"
    | "dex"
    | "int"
    | "str"
    | "wis";

  type Seat = {
    active: boolean;
    conditions: string[];
    health: string;
    name: string;
    pools: Pools | null;
    side: Side;
  };

  type SettingChoice = {
    label: string;
    meaning: string;
    value: number | string | null;
  };

  type SettingRow = {
    choices: SettingChoice[];
    explanation: string;
    key: string;
    question: string;
    title: string;
    topic: string;
    value: number | string | null;
  };

  type SettingsView = {
    campaign: string;
    penalty: number | null;
    settings: SettingRow[];
  };

  type ShareLink = {
    fits_qr: boolean;
    link: string | null;
    long: boolean;
    name: string;
    wordy: boolean;
  };

  type Sheet = {
    abilities: Ability[];
    alignment: string;
    armor: Armor | null;
    bab: number;
    bonuses: Bonus[];
    caster_level: number | null;
    casting_score: Score;
    combat_mastery: number | null;
    constrict: string;
    cr: string;
    dr: DamageReduction[];
    fast_healing: number;
    feats: string[];
    fort: number;
    guesses: string[];
    hp: number;
    immunities: string[];
    level: number;
    loadouts: Loadout[];
    modes: number;
    name: string;
    natural_armor: number;
    notes: string[];
    printed: Printed | null;
    ref: number;
    regeneration: number;
    regeneration_stopped_by: string[];
    rend: string;
    resistances: Resistance[];
    role: "character" | "monster";
    scores: Partial<Record<Score, number>>;
    shield: Shield | null;
    size: Size;
    skills: Record<string, number>;
    sneak_attack: string;
    speed: number;
    spell_resistance: number;
    spells: Spell[];
    subtypes: string[];
    type: string;
    vulnerabilities: string[];
    weapons: Weapon[];
    will: number;
  };

  type Shield = {
    bonus: number;
    check_penalty: number;
    enhancement: number;
    kind: "buckler" | "heavy" | "light" | "tower";
    name: string;
  };

  type Side =
    | "foes"
    | "party";

  type Size =
    | "Colossal"
    | "Diminutive"
    | "Fine"
    | "Gargantuan"
    | "Huge"
    | "Large"
    | "Medium"
    | "Small"
    | "Tiny";

  type Slot =
    | "armor"
    | "shield";

  type Spell = {
    level: number;
    metamagic: Metamagic[];
    name: string;
    power: Power | null;
  };

  type SpellFound = {
    detail: string;
    name: string;
    spell: Spell;
    text?: string;
  };

  type SpellsFound = {
    more: number;
    spells: SpellFound[];
    unlisted: boolean;
  };

  type StartingSpells = {
    missing: number[];
    text: string;
  };

  type Stat =
    | "armor_dr"
    | "attack"
    | "cha"
    | "cmb"
    | "cmd"
    | "con"
    | "damage"
    | "defense"
    | "dex"
    | "extra_attacks"
    | "fast_healing"
    | "flat_footed"
    | "force_armor"
    | "fort"
    | "grapple"
    | "hasted_speed"
    | "initiative"
    | "int"
    | "max_hp"
    | "melee_attack"
    | "melee_damage"
    | "miss_chance"
    | "natural_armor"
    | "ranged_attack"
    | "ranged_damage"
    | "reactions"
    | "ref"
    | "saves"
    | "skills"
    | "speed"
    | "spell_resistance"
    | "str"
    | "touch"
    | "untouched_defense"
    | "will"
    | "wis";

  type StatBlock = {
    abilities: PowerRow[];
    facts: Fact[];
    guesses: string[];
    kind: string;
    name: string;
    notes: string[];
    numbers: Explained[];
    protections: Fact[];
    routines: Routine[];
    spells: PowerRow[];
    warnings: string[];
  };

  type TableView = {
    made: number | null;
    phase: "camp" | "ended" | "running" | "setup";
    round: number;
    seats: Seat[];
  };

  type Targeting =
    | "focused"
    | "spread";

  type TroubleView = {
    detail: string;
    message: string;
    newer: boolean;
    offer: string;
  };

  type VerdictTone =
    | "bad"
    | "good"
    | "warn";

  type Weapon = {
    attack_bonus: number;
    base: string;
    count: number;
    damage_bonus: number;
    dice: string;
    effort: Effort;
    enhancement: number;
    extras: ExtraDamage[];
    kind: "manufactured" | "natural" | "special";
    multiplier: number;
    name: string;
    qualities: string[];
    range_increment: number;
    ranged: boolean;
    riders: string[];
    second_end: string;
    strength_cap: number | null;
    strength_halves: number | null;
    threat_from: number;
    traits: WeaponTrait[];
    wrong_size: number;
  };

  type WeaponTrait =
    | "brace"
    | "bypasses any dr"
    | "crossbow"
    | "fixed threat"
    | "handless"
    | "ignores armor"
    | "keen"
    | "lance"
    | "masterwork"
    | "no roll"
    | "nonlethal"
    | "rapier"
    | "reach"
    | "touch";

  namespace In {
    type Ability = {
      action?: "free" | "full" | "immediate" | "move" | "passive" | "standard";
      caster_level?: number;
      dc?: number;
      kind?: "extraordinary" | "potion" | "scroll" | "spell-like" | "supernatural" | "wand";
      name: string;
      power?: In.Power | null;
      recharge?: string;
      text?: string;
      uses?: number | null;
    };

    type Armor = {
      category?: "heavy" | "light" | "medium";
      check_penalty?: number;
      dr: number;
      enhancement?: number;
      mithral?: boolean;
      name: string;
    };

    type Bonus = {
      amount: number;
      source?: string;
      stat: In.Stat;
      type?: In.BonusType;
    };

    type BonusType =
      | "alchemical"
      | "circumstance"
      | "competence"
      | "deflection"
      | "dodge"
      | "enhancement"
      | "inherent"
      | "insight"
      | "luck"
      | "morale"
      | "profane"
      | "racial"
      | "resistance"
      | "sacred"
      | "shield"
      | "size"
      | "untyped";

    type DamageAgainst = {
      dice: string;
      type: string;
    };

    type DamageReduction = {
      amount: number;
      bypass?: string;
    };

    type Effect = {
      absorbs?: number | null;
      blocks?: string;
      bonuses?: In.Bonus[];
      conditions?: string[];
      dr?: In.DamageReduction | null;
      ends?: number | null;
      ends_before?: string;
      in_control?: boolean;
      name: string;
      next_attack?: boolean;
      ongoing?: In.Ongoing | null;
      partner?: string;
      resistance?: In.Resistance | null;
      rounds?: number | null;
      suppresses?: string;
      temporary_hp?: number;
    };

    type Effort =
      | "light"
      | "one-handed"
      | "two-handed";

    type ExtraDamage = {
      against?: string;
      dice: string;
      on_critical?: boolean;
      type: string;
    };

    type Grip = {
      name?: string;
      two_hands?: boolean;
      use: "free hand" | "item" | "shield" | "weapon";
    };

    type Group = {
      count?: number;
      hidden?: boolean;
      sheet: In.Sheet;
      side?: In.Side;
      waiting?: boolean;
    };

    type GroupChanges = {
      count?: number;
      hidden?: boolean;
      sheet?: In.Sheet;
      side?: In.Side;
      waiting?: boolean;
    };

    type ImportFile = {
      name: string;
      size: number;
    };

    type Loadout = {
      grips?: In.Grip[];
      lead_special?: string;
      printed?: In.PrintedAttack[];
      specials?: string[] | null;
      unarmed_rows?: number[];
    };

    type Make =
      | "masterwork"
      | "mithral"
      | "ordinary";

    type Metamagic =
      | "empowered"
      | "enlarged"
      | "extended"
      | "maximized"
      | "quickened"
      | "silent"
      | "still"
      | "widened";

    type Ongoing = {
      dc?: number;
      dice: string;
      save?: In.Save | null;
      type?: string;
    };

    type Power = {
      aim?: "allies" | "area" | "one" | "self";
      damage?: string;
      damage_against?: In.DamageAgainst[];
      damage_type?: string;
      dc?: number;
      delivery?: "direct" | "melee touch" | "ranged touch" | "touch";
      effect?: In.Effect | null;
      foe_effect?: In.Effect | null;
      healing?: string;
      on_save?: "half" | "negates";
      resistible?: boolean;
      save?: In.Save | null;
      shots?: number;
      temporary_hp?: string;
    };

    type Printed = {
      melee?: string;
      numbers?: Record<string, number | null>;
      ranged?: string;
    };

    type PrintedAttack = {
      adjustments?: number[];
      damage_adjustment?: number;
      weapon: string;
    };

    type QuickForm = {
      attack?: number | null;
      bab?: number | null;
      damage?: string;
      defense?: number | null;
      dr?: number | null;
      fort?: number | null;
      hp?: number | null;
      initiative?: number | null;
      level?: number | null;
      name?: string;
      ref?: number | null;
      role?: "character" | "monster";
      weapon?: string;
      will?: number | null;
    };

    type Resistance = {
      amount: number;
      energy: string;
    };

    type Save =
      | "fort"
      | "ref"
      | "will";

    type Score =
      | "cha"
      | "con"
      | "dex"
      | "int"
      | "str"
      | "wis";

    type ShareKind =
      | "character"
      | "encounter"
      | "fight"
      | "table";

    type Sheet = {
      abilities?: In.Ability[];
      alignment?: string;
      armor?: In.Armor | null;
      bab?: number;
      bonuses?: In.Bonus[];
      caster_level?: number | null;
      casting_score?: In.Score;
      combat_mastery?: number | null;
      constrict?: string;
      cr?: string;
      dr?: In.DamageReduction[];
      fast_healing?: number;
      feats?: string[];
      fort?: number;
      guesses?: string[];
      hp?: number;
      immunities?: string[];
      level?: number;
      loadouts?: In.Loadout[];
      modes?: number;
      name: string;
      natural_armor?: number;
      notes?: string[];
      printed?: In.Printed | null;
      ref?: number;
      regeneration?: number;
      regeneration_stopped_by?: string[];
      rend?: string;
      resistances?: In.Resistance[];
      role?: "character" | "monster";
      scores?: Partial<Record<In.Score, number>>;
      shield?: In.Shield | null;
      size?: In.Size;
      skills?: Record<string, number>;
      sneak_attack?: string;
      speed?: number;
      spell_resistance?: number;
      spells?: In.Spell[];
      subtypes?: string[];
      type?: string;
      vulnerabilities?: string[];
      weapons?: In.Weapon[];
      will?: number;
    };

    type Shield = {
      bonus: number;
      check_penalty?: number;
      enhancement?: number;
      kind?: "buckler" | "heavy" | "light" | "tower";
      name: string;
    };

    type Side =
      | "foes"
      | "party";

    type Size =
      | "Colossal"
      | "Diminutive"
      | "Fine"
      | "Gargantuan"
      | "Huge"
      | "Large"
      | "Medium"
      | "Small"
      | "Tiny";

    type Slot =
      | "armor"
      | "shield";

    type Spell = {
      level: number;
      metamagic?: In.Metamagic[];
      name: string;
      power?: In.Power | null;
    };

    type Stat =
      | "armor_dr"
      | "attack"
      | "cha"
      | "cmb"
      | "cmd"
      | "con"
      | "damage"
      | "defense"
      | "dex"
      | "extra_attacks"
      | "fast_healing"
      | "flat_footed"
      | "force_armor"
      | "fort"
      | "grapple"
      | "hasted_speed"
      | "initiative"
      | "int"
      | "max_hp"
      | "melee_attack"
      | "melee_damage"
      | "miss_chance"
      | "natural_armor"
      | "ranged_attack"
      | "ranged_damage"
      | "reactions"
      | "ref"
      | "saves"
      | "skills"
      | "speed"
      | "spell_resistance"
      | "str"
      | "touch"
      | "untouched_defense"
      | "will"
      | "wis";

    type Targeting =
      | "focused"
      | "spread";

    type Weapon = {
      attack_bonus?: number;
      base?: string;
      count?: number;
      damage_bonus?: number;
      dice?: string;
      effort?: In.Effort;
      enhancement?: number;
      extras?: In.ExtraDamage[];
      kind?: "manufactured" | "natural" | "special";
      multiplier?: number;
      name: string;
      qualities?: string[];
      range_increment?: number;
      ranged?: boolean;
      riders?: string[];
      second_end?: string;
      strength_cap?: number | null;
      strength_halves?: number | null;
      threat_from?: number;
      traits?: In.WeaponTrait[];
      wrong_size?: number;
    };

    type WeaponTrait =
      | "brace"
      | "bypasses any dr"
      | "crossbow"
      | "fixed threat"
      | "handless"
      | "ignores armor"
      | "keen"
      | "lance"
      | "masterwork"
      | "no roll"
      | "nonlethal"
      | "rapier"
      | "reach"
      | "touch";
  }
}
