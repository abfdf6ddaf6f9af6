BEGIN TRANSACTION;
CREATE TABLE activity (
	number INTEGER NOT NULL, 
	shopper TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	persona TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	subject TEXT NOT NULL, 
	PRIMARY KEY (number)
);
INSERT INTO "activity" VALUES(1,'ana',1.79887832940742158887e+09,'DEAL_HUNTER','opened','Ranch Gloves');
INSERT INTO "activity" VALUES(2,'ana',1.79887832945500493052e+09,'DEAL_HUNTER','cart','');
INSERT INTO "activity" VALUES(3,'ana',1.79887832950823593142e+09,'DEAL_HUNTER','order','');
INSERT INTO "activity" VALUES(4,'ana',1.79887832952468132972e+09,'DEAL_HUNTER','cart','');
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE calls (
	"key" TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL
);
CREATE TABLE catalogs (
	id TEXT NOT NULL, 
	shop TEXT NOT NULL, 
	live BOOLEAN NOT NULL, 
	demo BOOLEAN NOT NULL, 
	summary JSON, 
	PRIMARY KEY (id)
);
INSERT INTO "catalogs" VALUES('27dffbb4b6b7','shop',1,0,'{"id": "27dffbb4b6b7", "shop": "shop", "demo": false, "edition": "", "products": 18, "variants": 28, "rejected": 0, "vocabulary": {"categories": {"Mugs": 7, "Gloves": 4, "Running Shoes": 3, "Skis": 2, "Lanterns": 1}, "brands": {"Norrow": 3, "Vane": 3, "Ember": 3, "Oxbow": 2, "Quill": 2, "Kiln": 2, "Hearth": 2, "Loam": 1}, "colors": {"Black": 3, "Blue": 2, "Brown": 1, "Red": 1, "Green": 1, "White": 1}, "currencies": {"USD": 18}}, "origin": {"currency": "USD", "currency_assumed": false, "columns": {}, "lost_columns": [], "states_stock": true, "ends_in_line_break": true, "cut_at_line": null}}');
CREATE TABLE codes (
	shopper TEXT NOT NULL, 
	email TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	expires_at TEXT NOT NULL, 
	tries INTEGER NOT NULL, 
	PRIMARY KEY (shopper)
);
CREATE TABLE confirmations (
	id TEXT NOT NULL, 
	shopper TEXT NOT NULL, 
	thread TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	quote_id TEXT NOT NULL, 
	cookie TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	agreed BOOLEAN NOT NULL, 
	reply TEXT, 
	PRIMARY KEY (id)
);
CREATE TABLE events (
	id INTEGER NOT NULL, 
	shopper TEXT NOT NULL, 
	event TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "events" VALUES(1,'ana','{"act":"view","product":{"shop":"shop","id":"ranch"},"title":"Ranch Gloves","category":"Gloves","brand":"Oxbow"}');
INSERT INTO "events" VALUES(2,'ana','{"act":"save","product":{"shop":"shop","id":"ranch"},"title":"Ranch Gloves","category":"Gloves","brand":"Oxbow"}');
INSERT INTO "events" VALUES(3,'ana','{"act":"cart","product":{"shop":"shop","id":"alder"},"title":"Alder Mug","category":"Mugs","brand":"Kiln"}');
INSERT INTO "events" VALUES(4,'ana','{"act":"order","product":{"shop":"shop","id":"alder"},"title":"Alder Mug","category":"Mugs","brand":"Kiln"}');
INSERT INTO "events" VALUES(5,'ana','{"act":"cart","product":{"shop":"shop","id":"birch"},"title":"Birch Mug","category":"Mugs","brand":"Ember"}');
CREATE TABLE holds (
	order_id TEXT NOT NULL, 
	shop TEXT NOT NULL, 
	shopper TEXT NOT NULL, 
	email TEXT NOT NULL, 
	network TEXT NOT NULL, 
	units INTEGER NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (order_id)
);
CREATE TABLE listings (
	catalog TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	listing TEXT NOT NULL, 
	CONSTRAINT listing_number UNIQUE (catalog, number), 
	CONSTRAINT listing_id UNIQUE (catalog, id)
);
INSERT INTO "listings" VALUES('27dffbb4b6b7',0,'tundra','{"id":"tundra","shop":"shop","title":"Tundra Gloves","brand":"Norrow","category":"Gloves","rating":4.6,"review_count":210,"material":"Nylon","warranty":"2 years","features":["Fleece lining","Wrist leash"],"description":"Insulated gloves for deep winter. The shell is waterproof.","reviews":[{"text":"Kept my hands dry through a week of sleet.","rating":5.0},{"text":"The cuffs are a little short.","rating":3.0}],"variants":[{"options":{"Size":"S","Color":"Black"},"price":{"amount":5000,"currency":"USD"},"stock":5},{"options":{"Size":"M","Color":"Black"},"price":{"amount":5000,"currency":"USD"},"stock":5},{"options":{"Size":"L","Color":"Black"},"price":{"amount":5500,"currency":"USD"},"stock":5},{"options":{"Size":"M","Color":"Blue"},"price":{"amount":5000,"currency":"USD"},"stock":5},{"options":{"Size":"L","Color":"Blue"},"price":{"amount":5500,"currency":"USD"},"stock":0}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',1,'ranch','{"id":"ranch","shop":"shop","title":"Ranch Gloves","brand":"Oxbow","category":"Gloves","rating":4.4,"review_count":90,"material":"Leather","warranty":"5 years","features":["Double palm"],"description":"Hard-wearing gloves for fences and firewood.","variants":[{"options":{"Size":"M","Color":"Brown"},"price":{"amount":8000,"currency":"USD"},"stock":4},{"options":{"Size":"L","Color":"Brown"},"price":{"amount":8000,"currency":"USD"},"stock":4}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',2,'pebble','{"id":"pebble","shop":"shop","title":"Pebble Gloves","brand":"Quill","category":"Gloves","rating":4.3,"review_count":75,"material":"Organic wool","certifications":["Fair Trade"],"features":["Touchscreen tips"],"description":"Light knitted gloves for cool mornings.","variants":[{"options":{"Size":"S","Color":"Red"},"price":{"amount":2000,"currency":"USD"},"old_price":{"amount":3000,"currency":"USD"},"stock":9},{"options":{"Size":"M","Color":"Red"},"price":{"amount":2000,"currency":"USD"},"old_price":{"amount":3000,"currency":"USD"},"stock":9}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',3,'drift','{"id":"drift","shop":"shop","title":"Drift Gloves","brand":"Vane","category":"Gloves","rating":4.2,"review_count":60,"material":"Polyester","features":["Reflective trim"],"description":"Thin gloves for running.","variants":[{"options":{"Size":"M","Color":"Green"},"price":{"amount":3500,"currency":"USD"},"stock":0},{"options":{"Size":"L","Color":"Green"},"price":{"amount":3500,"currency":"USD"},"stock":3}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',4,'glacier','{"id":"glacier","shop":"shop","title":"Glacier Gloves","brand":"Norrow","category":"Gloves","rating":4.9,"review_count":400,"material":"Nylon","description":"Expedition gloves.","variants":[{"options":{"Size":"M","Color":"Black"},"price":{"amount":12000,"currency":"USD"},"stock":0}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',5,'comet','{"id":"comet","shop":"shop","title":"Comet Running Shoes","brand":"Vane","category":"Running Shoes","rating":4.5,"review_count":300,"material":"Mesh","description":"Cushioned shoes for roads.","variants":[{"options":{"Size":"9","Color":"Blue"},"price":{"amount":9000,"currency":"USD"},"stock":6},{"options":{"Size":"10","Color":"Blue"},"price":{"amount":9000,"currency":"USD"},"stock":6}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',6,'ridge','{"id":"ridge","shop":"shop","title":"Ridge Running Shoes","brand":"Oxbow","category":"Running Shoes","rating":4.3,"review_count":120,"material":"Mesh","description":"Grippy shoes for trails.","variants":[{"options":{"Size":"10","Color":"Black"},"price":{"amount":13000,"currency":"USD"},"stock":6},{"options":{"Size":"11","Color":"Black"},"price":{"amount":13000,"currency":"USD"},"stock":6}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',7,'breeze','{"id":"breeze","shop":"shop","title":"Breeze Running Shoes","brand":"Quill","category":"Running Shoes","rating":4.0,"review_count":40,"material":"Mesh","description":"Airy shoes for summer.","variants":[{"options":{"Size":"8","Color":"White"},"price":{"amount":6000,"currency":"USD"},"stock":6},{"options":{"Size":"9","Color":"White"},"price":{"amount":6000,"currency":"USD"},"stock":6}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',8,'alder','{"id":"alder","shop":"shop","title":"Alder Mug","brand":"Kiln","category":"Mugs","rating":4.4,"review_count":50,"material":"Stoneware","features":["Dishwasher safe"],"description":"A stoneware mug that holds 12 oz.","variants":[{"price":{"amount":1200,"currency":"USD"},"stock":19,"sold":1}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',9,'birch','{"id":"birch","shop":"shop","title":"Birch Mug","brand":"Ember","category":"Mugs","rating":4.3,"review_count":50,"material":"Enamel","description":"An enamel mug for camp.","variants":[{"price":{"amount":1400,"currency":"USD"},"stock":20}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',10,'cedar','{"id":"cedar","shop":"shop","title":"Cedar Mug","brand":"Hearth","category":"Mugs","rating":4.2,"review_count":50,"material":"Porcelain","description":"A tall porcelain mug.","variants":[{"price":{"amount":1600,"currency":"USD"},"stock":20}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',11,'dune','{"id":"dune","shop":"shop","title":"Dune Mug","brand":"Hearth","category":"Mugs","rating":4.1,"review_count":50,"material":"Porcelain","description":"A wide porcelain mug.","variants":[{"price":{"amount":1800,"currency":"USD"},"stock":20}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',12,'elm','{"id":"elm","shop":"shop","title":"Elm Mug","brand":"Kiln","category":"Mugs","rating":4.0,"review_count":50,"material":"Stoneware","description":"A small stoneware mug.","variants":[{"price":{"amount":1000,"currency":"USD"},"stock":20}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',13,'fern','{"id":"fern","shop":"shop","title":"Fern Mug","brand":"Ember","category":"Mugs","rating":3.9,"review_count":50,"material":"Steel","description":"A mug with a lid.","variants":[{"price":{"amount":2200,"currency":"USD"},"stock":20}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',14,'gale','{"id":"gale","shop":"shop","title":"Gale Mug","brand":"Loam","category":"Mugs","description":"A plain mug.","variants":[{"price":{"amount":900,"currency":"USD"},"stock":20}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',15,'summit','{"id":"summit","shop":"shop","title":"Summit Skis","brand":"Norrow","category":"Skis","description":"All-mountain skis.","variants":[{"price":{"amount":22500,"currency":"USD"},"stock":2}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',16,'powder','{"id":"powder","shop":"shop","title":"Powder Skis","brand":"Vane","category":"Skis","description":"Wide skis for deep snow.","variants":[{"price":{"amount":48000,"currency":"USD"},"stock":2}]}');
INSERT INTO "listings" VALUES('27dffbb4b6b7',17,'beacon','{"id":"beacon","shop":"shop","title":"Beacon Lantern","brand":"Ember","category":"Lanterns","material":"Brass","description":"A brass lantern. The last of its batch.","variants":[{"price":{"amount":4000,"currency":"USD"},"stock":1}]}');
CREATE TABLE orders (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	shopper TEXT NOT NULL, 
	status TEXT NOT NULL, 
	placed_at TEXT NOT NULL, 
	quote TEXT NOT NULL, 
	PRIMARY KEY (number), 
	CONSTRAINT order_id UNIQUE (id)
);
INSERT INTO "orders" VALUES(1,'4FHPHBDVWA','ana','placed','2027-01-02T08:25:29+00:00','{"id":"4FHPHBDVWA","lines":[{"id":"alder","shop":"shop","title":"Alder Mug","options":{},"quantity":1,"price":{"amount":1200,"currency":"USD"},"sku":"","gift":false,"ref":"","handed_over":false}],"total":{"amount":1200,"currency":"USD"},"name":"Ana Lind","email":"ana@example.com","address":"Ana Lind, 12 Elm Street, Portland 97201","shop":"","charges":[],"warnings":["Shipping is not included."],"links":[],"ref":"","needs_button":false,"shipping":"","discount_code":"","payment":"","progress":"","asked_to_pay":false,"paid":false,"tracking":null,"awaits_shop":false,"held_until":null,"cancelled_by":null}');
CREATE TABLE outbox (
	number INTEGER NOT NULL, 
	message TEXT NOT NULL, 
	withheld BOOLEAN NOT NULL, 
	attempts INTEGER NOT NULL, 
	due_at DOUBLE, 
	error TEXT NOT NULL, 
	PRIMARY KEY (number)
);
CREATE TABLE pages (
	number INTEGER NOT NULL, 
	id TEXT NOT NULL, 
	shopper TEXT NOT NULL, 
	thread TEXT NOT NULL, 
	shown_at TEXT NOT NULL, 
	said TEXT NOT NULL, 
	reply TEXT NOT NULL, 
	html TEXT NOT NULL, 
	PRIMARY KEY (number), 
	CONSTRAINT page_id UNIQUE (id)
);
CREATE TABLE photos (
	reference TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	kept_at DOUBLE NOT NULL, 
	jpeg BLOB NOT NULL, 
	PRIMARY KEY (reference)
);
CREATE TABLE sales (
	order_id TEXT NOT NULL, 
	shop TEXT NOT NULL, 
	product TEXT NOT NULL, 
	options TEXT NOT NULL, 
	sku TEXT NOT NULL, 
	pool TEXT NOT NULL, 
	quantity INTEGER NOT NULL, 
	figure BIGINT NOT NULL
);
INSERT INTO "sales" VALUES('4FHPHBDVWA','shop','alder','{}','','',1,20);
CREATE TABLE secrets (
	secret TEXT NOT NULL, 
	PRIMARY KEY (secret)
);
CREATE TABLE sessions (
	id TEXT NOT NULL, 
	shopper TEXT NOT NULL, 
	used_at DOUBLE NOT NULL, 
	ended BOOLEAN NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE shop_configs (
	shop TEXT NOT NULL, 
	version TEXT NOT NULL, 
	config TEXT NOT NULL, 
	PRIMARY KEY (shop)
);
CREATE TABLE shoppers (
	id TEXT NOT NULL, 
	status TEXT NOT NULL, 
	email TEXT, 
	address TEXT, 
	persona TEXT, 
	answers JSON, 
	preferences JSON, 
	PRIMARY KEY (id)
);
INSERT INTO "shoppers" VALUES('ana','PROFILED','ana@example.com','Ana Lind, 12 Elm Street, Portland 97201','DEAL_HUNTER','{"pace": "I wait for a sale", "priority": "The price", "tradeoff": "Price, as low as it goes", "first_look": "The discount", "experience": "Finding a bargain"}','[{"topic": "size", "value": "L", "kind": "glove"}]');
CREATE TABLE sightings (
	shop TEXT NOT NULL, 
	id TEXT NOT NULL, 
	listing TEXT NOT NULL, 
	read_at TEXT NOT NULL, 
	PRIMARY KEY (shop, id)
);
CREATE TABLE sources (
	name TEXT NOT NULL, 
	source TEXT NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE tasks (
	id TEXT NOT NULL, 
	owner TEXT NOT NULL, 
	shopper TEXT NOT NULL, 
	context TEXT NOT NULL, 
	state INTEGER NOT NULL, 
	answered TEXT, 
	saved_at DOUBLE NOT NULL, 
	task BLOB NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE threads (
	id TEXT NOT NULL, 
	shopper TEXT NOT NULL, 
	quote TEXT, erased_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "threads" VALUES('["ana", "earlier"]','ana','{"id":"FPW2WWUMY5","lines":[{"id":"birch","shop":"shop","title":"Birch Mug","options":{},"quantity":1,"price":{"amount":1400,"currency":"USD"},"sku":"","gift":false,"ref":"","handed_over":false}],"total":{"amount":1400,"currency":"USD"},"name":"Ana Lind","email":"ana@example.com","address":"Ana Lind, 12 Elm Street, Portland 97201","shop":"","charges":[],"warnings":["Shipping is not included."],"links":[],"ref":"","needs_button":false,"shipping":"","discount_code":"","payment":""}',NULL);
CREATE TABLE token_cutoffs (
	shopper TEXT NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	revoked_at DOUBLE NOT NULL, 
	PRIMARY KEY (shopper)
);
CREATE TABLE verified_emails (
	email TEXT NOT NULL, 
	shopper TEXT NOT NULL, 
	PRIMARY KEY (email)
);
CREATE TABLE visitors (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	needs_token BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE watches (
	shopper TEXT NOT NULL, 
	shop TEXT NOT NULL, 
	id TEXT NOT NULL, 
	watch TEXT NOT NULL, 
	is_met BOOLEAN NOT NULL, 
	PRIMARY KEY (shopper, shop, id)
);
CREATE INDEX ix_events_shopper ON events (shopper);
CREATE INDEX ix_threads_shopper ON threads (shopper);
CREATE INDEX ix_orders_shopper ON orders (shopper);
CREATE INDEX ix_pages_shopper ON pages (shopper);
CREATE INDEX ix_pages_shown_at ON pages (shown_at);
CREATE INDEX ix_verified_emails_shopper ON verified_emails (shopper);
CREATE INDEX ix_sightings_read_at ON sightings (read_at);
CREATE INDEX ix_photos_kept_at ON photos (kept_at);
CREATE INDEX ix_photos_owner ON photos (owner);
CREATE INDEX ix_tasks_saved_at ON tasks (saved_at);
CREATE INDEX ix_tasks_shopper ON tasks (shopper);
CREATE INDEX ix_calls_key ON calls ("key", expires_at);
CREATE INDEX ix_sales_product ON sales (shop, product);
CREATE INDEX ix_sales_order_id ON sales (order_id);
CREATE INDEX ix_outbox_due_at ON outbox (due_at);
CREATE INDEX ix_activity_at ON activity (at);
CREATE INDEX ix_activity_shopper ON activity (shopper);
CREATE INDEX ix_visitors_seen_at ON visitors (seen_at);
CREATE INDEX ix_sessions_shopper ON sessions (shopper);
CREATE INDEX ix_sessions_expires_at ON sessions (expires_at);
CREATE INDEX ix_confirmations_shopper ON confirmations (shopper);
COMMIT;
