<script setup lang="ts">
import { FileUp, Plus } from '@lucide/vue';
import { computed, ref, useTemplateRef, type ComponentPublicInstance } from 'vue';
import { useRouter } from 'vue-router';
import type { Person } from '#club/members/people';
import type { DataTable } from '#engine/exchange/vocabulary';
import { matchesSearch } from '#engine/text';
import { notify } from '@/app/notices';
import { send } from '@/app/send';
import { useAppStore } from '@/app/store';
import { formats, t } from '@/app/words';
import ExportButton from '@/export/ExportButton.vue';
import AppButton from '@/ui/AppButton.vue';
import AppForm from '@/ui/AppForm.vue';
import AppPage from '@/ui/AppPage.vue';
import CheckField from '@/ui/CheckField.vue';
import ChoiceField from '@/ui/ChoiceField.vue';
import EmptyState from '@/ui/EmptyState.vue';
import { useForm } from '@/ui/form';
import LongList from '@/ui/LongList.vue';
import TextField from '@/ui/TextField.vue';
import DuesMark from './DuesMark.vue';
import { rosterTable } from './export-table';
import { findPeople, namesTyped } from './finding';
import PersonMenu from './PersonMenu.vue';
import { fullName, usePeople, useUnpaid } from './store';
import { surnameFirst } from './surnames';

const people = usePeople();
const unpaid = useUnpaid();
const app = useAppStore();
const form = useForm();
const router = useRouter();
const box = useTemplateRef('box');
const addButton = useTemplateRef<ComponentPublicInstance>('addButton');
const typed = ref('');
const onlyUnpaid = ref(false);

const order = computed({
  get: () => app.choices?.rosterOrder ?? 'name',
  set: (rosterOrder) => void send('app.choose', { rosterOrder }),
});
const orders = computed(() =>
  (['name', 'surname'] as const).map((value) => ({ value, label: t(`members.order.${value}`) })),
);

/** The name as it is listed, and sorted. */
function listedName({ name }: Person): string {
  return order.value === 'name' ? name : surnameFirst(name, { twoSurnames: app.language === 'es' });
}

const ordered = computed(() => {
  if (order.value === 'name') return people.all;
  return people.all
    .map((person) => ({ person, name: listedName(person) }))
    .sort((a, b) => formats().compareNames(a.name, b.name))
    .map(({ person }) => person);
});
const listed = computed(() =>
  onlyUnpaid.value && unpaid.ids.size > 0
    ? ordered.value.filter(({ id }) => unpaid.ids.has(id))
    : ordered.value,
);

const names = computed(() => namesTyped(typed.value, people.all));
const found = computed(() => {
  if (names.value.length === 0) return listed.value;
  const isFound = (person: Person): boolean =>
    names.value.some((name) => matchesSearch(fullName(person), name));
  return ordered.value.filter(isFound);
});
const sections = computed(() =>
  (['member', 'guest', 'retired'] as const)
    .map((status) => ({ status, people: found.value.filter((person) => person.status === status) }))
    .filter((section) => section.people.length > 0),
);

/** Enter never adds. It opens the one person meant or, with nobody found, moves to the button. */
function find(): void {
  const [name, ...others] = names.value;
  if (name === undefined) return;
  const { sure } = findPeople(name, found.value);
  if (found.value.length === 0) (addButton.value?.$el as HTMLElement | undefined)?.focus();
  else if (sure && others.length === 0) void router.push(`/members/${sure.id}`);
}

async function table(): Promise<DataTable> {
  const register = await send('members.register');
  return rosterTable(listed.value, register.ok ? register.value : { headings: [], rows: [] });
}

async function add(): Promise<void> {
  const sent = typed.value;
  const left = [...names.value];
  box.value?.focus();
  for (const name of names.value) {
    if (!(await form.send('members.add', { name, askIfAlike: true })).ok) break;
    notify(t('members.log.added', { person: name }));
    left.shift();
    // A quick typist may have begun the next name already.
    if (typed.value === sent || typed.value === [name, ...left].join(' / '))
      typed.value = left.join(' / ');
  }
}
</script>

<template>
  <AppPage
    :title="t('app.places.members')"
    :subtitle="people.isLoaded ? t('members.count', { count: people.members.length }) : undefined"
  >
    <template #actions>
      <ExportButton v-if="people.all.length > 0" :subject="table" />
      <AppButton :icon="FileUp" to="/import/members">{{ t('members.import') }}</AppButton>
    </template>

    <AppForm :form @submit="find">
      <div class="row top">
        <TextField
          ref="box"
          v-model="typed"
          class="name"
          name="name"
          type="search"
          :label="t('members.findOrAdd')"
          :placeholder="t('members.findOrAdd')"
          hide-label
          autofocus
        />
        <AppButton
          v-if="names.length > 0"
          ref="addButton"
          :variant="found.length === 0 ? 'primary' : 'plain'"
          :icon="Plus"
          @click="add"
        >
          {{ t('members.addNamed', { names: formats().list(names) }) }}
        </AppButton>
        <template v-else-if="people.all.length > 1">
          <ChoiceField
            v-model="order"
            class="folds"
            hide-label
            :label="t('members.order.label')"
            :options="orders"
          />
          <CheckField
            v-if="unpaid.ids.size > 0"
            v-model="onlyUnpaid"
            :class="{ folds: !onlyUnpaid }"
            :label="t('members.dues.onlyUnpaid', { year: unpaid.year, count: unpaid.ids.size })"
          />
        </template>
      </div>
    </AppForm>

    <EmptyState
      v-if="people.isLoaded && people.all.length === 0"
      :title="t('members.empty.title')"
      :text="t('members.empty.text')"
    />
    <EmptyState
      v-else-if="people.isLoaded && sections.length === 0"
      :title="t('members.noneFound')"
    />

    <section v-for="section in sections" :key="section.status" class="paper">
      <h2 v-if="section.status !== 'member'">{{ t(`members.sections.${section.status}`) }}</h2>
      <LongList
        v-slot="{ item: person }"
        as="ul"
        :items="section.people"
        :key-of="(person) => person.id"
      >
        <li>
          <RouterLink :to="`/members/${person.id}`">{{
            fullName({ ...person, name: listedName(person) })
          }}</RouterLink>
          <DuesMark v-if="onlyUnpaid" :people="[{ personId: person.id, name: person.name }]" />
          <PersonMenu :person compact />
        </li>
      </LongList>
    </section>
  </AppPage>
</template>

<style scoped>
.name {
  flex: 0 1 28rem;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
  column-gap: var(--space-6);
}

li {
  display: flex;
  align-items: center;
  border-bottom: 1px solid var(--rule);
}

li a {
  flex: 1;
  min-width: 0;
  padding: var(--space-2) 0;
  text-decoration: none;
}

li a:hover {
  text-decoration: underline;
}
</style>
