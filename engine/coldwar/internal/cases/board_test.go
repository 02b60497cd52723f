package cases

import (
	"slices"
	"strings"

	"coldfront/assets"
	"coldfront/engine/coldwar/internal/data"
)

// rules are those that the game comes with.
var rules = func() *data.Rules {
	rules, err := data.Load(assets.BuiltIn())
	if err != nil {
		panic(err)
	}
	return rules
}()

// values are what territories are worth in staged cases, so that tuning the board changes no sum in them.
// WARSAW's add up to 46, NATO's to 48, China's to 24 and the USA's to 56.
var values = map[int]string{
	16: `eastern-us`,
	14: `western-us`,
	10: `great-britain`,
	8:  `russia`,
	6:  `france germany japan`,
	5:  `hopeh italy`,
	4:  `india`,
	3: `karelia ukraine georgia soviet-far-east poland romania manchuria kwangtung kwangsi spain turkey central-canada
		eastern-canada mexico philippines brazil dutch-east-indies`,
	2: `orel white-russia ural kazak northern-balkans persia french-indo-china shensi burma north-korea greece norway
		sweden finland south-africa eastern-australia alaska western-canada panama hawaii thailand south-korea
		switzerland iraq saudi-arabia pakistan malaya egypt colombia venezuela peru chile argentina borneo-celebes`,
	1: `komi uzbek turkmen buryat yakut kamchatka tsinghai sinkiang tibet mongolia portugal iceland western-australia
		central-america okinawa ireland syria trans-jordan afghanistan ceylon libya algeria morocco west-africa
		gold-coast nigeria equatorial-africa sudan ethiopia somalia east-africa congo angola rhodesia mozambique
		madagascar west-indies formosa new-guinea new-zealand`,
}

// staged are the rules with those values.
var staged = func() *data.Rules {
	r := *rules
	r.Spaces = slices.Clone(r.Spaces)
	for i := range r.Spaces {
		r.Spaces[i].Value = 0
	}
	for value, keys := range values {
		for key := range strings.FieldsSeq(keys) {
			r.Spaces[r.Find(key)].Value = value
		}
	}
	return &r
}()
