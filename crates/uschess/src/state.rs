//! States and territories.

const STATES: &str = "AL Alabama,AK Alaska,AZ Arizona,AR Arkansas,CA California,CO Colorado,\
CT Connecticut,DE Delaware,DC District of Columbia,FL Florida,GA Georgia,GU Guam,HI Hawaii,\
ID Idaho,IL Illinois,IN Indiana,IA Iowa,KS Kansas,KY Kentucky,LA Louisiana,ME Maine,MD Maryland,\
MA Massachusetts,MI Michigan,MN Minnesota,MS Mississippi,MO Missouri,MT Montana,NE Nebraska,\
NV Nevada,NH New Hampshire,NJ New Jersey,NM New Mexico,NY New York,NC North Carolina,\
ND North Dakota,OH Ohio,OK Oklahoma,OR Oregon,PA Pennsylvania,PR Puerto Rico,RI Rhode Island,\
SC South Carolina,SD South Dakota,TN Tennessee,TX Texas,UT Utah,VT Vermont,VI Virgin Islands,\
VA Virginia,WA Washington,WV West Virginia,WI Wisconsin,WY Wyoming";

/// A state that searches can be limited to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub code: &'static str,
    pub name: &'static str,
}

impl State {
    /// In order of name.
    pub fn all() -> impl Iterator<Item = Self> {
        STATES.split(',').filter_map(|s| s.split_once(' ')).map(|(code, name)| Self { code, name })
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|state| state.code.eq_ignore_ascii_case(code))
    }
}
