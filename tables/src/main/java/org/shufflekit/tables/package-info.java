/**
 * CSV, TSV and Avro tables, for jobs whose user chooses the columns. {@link
 * org.shufflekit.tables.Table} checks the choice against the input and sets the job's formats;
 * {@link org.shufflekit.tables.TableRows} gives a mapper its keys and whole rows.
 *
 * <pre>{@code
 * List<ColumnChoice> by = ColumnChoice.parseOrder("price:desc,item");
 * Table table = Table.open(job.getConfiguration(), by);
 * List<Column> columns = new ArrayList<>();
 * for (ColumnChoice choice : by) {
 *   columns.add(table.inferred(choice));
 * }
 * table.read(job, columns);
 * table.writeWholeRows(job);
 * KeySchema key = Column.keyOf(columns);
 * }</pre>
 */
@NullMarked
package org.shufflekit.tables;

import org.jspecify.annotations.NullMarked;
